package dev.csp.problems;

import java.util.OptionalInt;

/** Text that does not describe a problem. The message gives the source, the line and the cause. */
public final class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The name of the source. */
  private final String source;

  /** The line, or 0 for the whole source. */
  private final int line;

  /** The cause alone. */
  private final String reason;

  /** Describes a fault on {@code line}, counted from 1, or in the whole source if that is 0. */
  public InputException(String source, int line, String reason) {
    super(source + (line > 0 ? ", line " + line : "") + ": " + reason);
    this.source = source;
    this.line = line;
    this.reason = reason;
  }

  /** Returns the name of the file or other source. */
  public String source() {
    return source;
  }

  /** Returns the line, counted from 1, unless the fault is in the source as a whole. */
  public OptionalInt line() {
    return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
  }

  /** Returns the cause alone. */
  public String reason() {
    return reason;
  }
}
