package dev.csp.puzzle;

import com.google.common.math.DoubleMath;

/** The scale of {@link Grade#rating}. */
final class Ratings {
  static final double ONLY_PLACE = 1.0;
  static final double ONLY_VALUE = 1.2;
  static final double ONE_CONSTRAINT = 1.5;

  /** For a constraint that yields only to trying very many tuples, or to a guess. */
  static final double ONE_STUBBORN_CONSTRAINT = 1.9;

  private Ratings() {}

  static double ofSubset(int size) {
    return Math.min(2.9, 2 + 0.2 * (size - 1));
  }

  static double ofRefutation(Technique technique, int constraints, int length) {
    double doublings = DoubleMath.log2(length);
    return switch (technique) {
      case ONE_CONSTRAINT -> ONE_STUBBORN_CONSTRAINT;
      case FEW_CONSTRAINTS -> 3 + 0.5 * (constraints - 2) + Math.min(0.4, 0.1 * doublings);
      default -> Math.min(9.9, 4 + doublings);
    };
  }

  /** The more that is still open when reasoning runs dry, the harder the search. */
  static double ofSearch(double bitsOpen) {
    return 10 + bitsOpen / 50;
  }
}
