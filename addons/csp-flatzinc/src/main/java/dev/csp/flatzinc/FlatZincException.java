package dev.csp.flatzinc;

/** A FlatZinc file that is malformed, or asks for what the solver cannot do. */
public final class FlatZincException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final int line;
  private final int column;

  FlatZincException(Place place, String reason) {
    super(place + ": " + reason);
    this.line = place.line();
    this.column = place.column();
  }

  /** Returns the line of the fault, from 1. */
  public int line() {
    return line;
  }

  /** Returns the column of the fault, from 1. */
  public int column() {
    return column;
  }
}
