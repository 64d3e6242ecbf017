package dev.csp.flatzinc;

/** A FlatZinc file that is malformed, or asks for what the solver cannot do. */
public final class FlatZincException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String source;
  private final int line;
  private final int column;
  private final String reason;

  FlatZincException(Place place, String reason) {
    super(place + ": " + reason);
    this.source = place.source();
    this.reason = reason;
    this.line = place.line();
    this.column = place.column();
  }

  /** Returns the name of the file or other source. */
  public String source() {
    return source;
  }

  /** Returns the line of the fault, from 1. */
  public int line() {
    return line;
  }

  /** Returns the column of the fault, from 1. */
  public int column() {
    return column;
  }

  /** Returns the cause alone. */
  public String reason() {
    return reason;
  }
}
