package dev.csp.flatzinc;

/** Why a file cannot be read, and where. Users get it as a {@code FlatZincException}. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Place place;
  private final String reason;

  Refusal(Place place, String reason) {
    super(place + ": " + reason);
    this.place = place;
    this.reason = reason;
  }

  Place place() {
    return place;
  }

  String reason() {
    return reason;
  }
}
