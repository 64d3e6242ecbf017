package dev.csp.flatzinc.parse;

/** Why a file cannot be read, and where. Users get it as a {@code FlatZincException}. */
public final class LocatedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient SourcePosition place;
  private final String reason;

  LocatedException(SourcePosition place, String reason) {
    super(place + ": " + reason);
    this.place = place;
    this.reason = reason;
  }

  public SourcePosition place() {
    return place;
  }

  public String reason() {
    return reason;
  }
}
