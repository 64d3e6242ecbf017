package dev.csp.puzzle.deduce;

import com.google.common.math.DoubleMath;

/** The scale on which steps, and so puzzles, are rated. */
public final class Ratings {
  public static final double ONLY_PLACE = 1.0;
  public static final double ONLY_VALUE = 1.2;
  public static final double ONE_CONSTRAINT = 1.5;

  /** For a constraint that yields only to trying very many tuples, or to a guess. */
  public static final double ONE_STUBBORN_CONSTRAINT = 1.9;

  private Ratings() {}

  public static double ofSubset(int size) {
    return Math.min(2.9, 2 + 0.2 * (size - 1));
  }

  static double ofRefutation(Refutation refutation) {
    int constraints = refutation.constraints().size();
    if (constraints == 1) {
      return ONE_STUBBORN_CONSTRAINT;
    }
    double doublings = DoubleMath.log2(refutation.length());
    return refutation.usesFewConstraints()
        ? 3 + 0.5 * (constraints - 2) + Math.min(0.4, 0.1 * doublings)
        : Math.min(9.9, 4 + doublings);
  }

  /** The more that is still open when reasoning runs dry, the harder the search. */
  public static double ofSearch(double bitsOpen) {
    return 10 + bitsOpen / 50;
  }
}
