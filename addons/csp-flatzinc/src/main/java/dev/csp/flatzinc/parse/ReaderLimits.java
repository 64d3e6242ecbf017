package dev.csp.flatzinc.parse;

import dev.csp.model.Domain;

/** What the reader refuses, and the words that it does so in. */
public final class ReaderLimits {
  static final int MAX_NESTING = 100;
  static final int MAX_TOKEN_LENGTH = 1_000_000;

  /** As many as a table may hold. */
  static final int MAX_ARRAY_LENGTH = 30_000_000;

  /** For arrays that do not list their variables, whose size the file's does not bound. */
  static final int MAX_UNLISTED_VARIABLES = 1 << 20;

  /** Half of what an expression may reach, so that a wide variable can be compared with another. */
  static final double MAX_WIDE_VALUE = 0x1p61;

  public static final String RANGE =
      "the solver's range, " + Domain.MIN_VALUE + ".." + Domain.MAX_VALUE;
  public static final String NO_FLOATS =
      "float variables are not supported; scale them to integers";
  public static final String RECOMPILE = "compile the model with minizinc --solver csp.msc";

  private ReaderLimits() {}
}
