package dev.csp.flatzinc;

import dev.csp.flatzinc.parse.SourcePosition;

/** A FlatZinc file that is malformed, or asks for what the solver cannot do. */
public final class FlatZincException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** What the file is called. */
  private final String source;

  /** The line, from 1. */
  private final int line;

  /** The column, from 1. */
  private final int column;

  /** The cause alone. */
  private final String reason;

  FlatZincException(SourcePosition place, String reason) {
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
