package dev.csp.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Flattens a sum of a few parts, as nearly all are, without the hashing that a long one needs. */
final class ShortSum {
  private static final int MOST_PARTS = 12;

  private final IntExpr[] terms = new IntExpr[MOST_PARTS];
  private final long[] coefficients = new long[MOST_PARTS];
  private int size;
  private long constant;
  private int partsSeen;

  private ShortSum() {}

  /** Returns null if {@code sum} has too many parts, or some cancel out. */
  static @Nullable Linear flatten(Sum sum) {
    ShortSum flat = new ShortSum();
    return flat.add(sum, 1)
        ? new Linear(
            Arrays.copyOf(flat.terms, flat.size),
            Arrays.copyOf(flat.coefficients, flat.size),
            flat.constant)
        : null;
  }

  private boolean add(IntExpr part, long weight) {
    if (++partsSeen > MOST_PARTS) {
      return false;
    }
    if (part instanceof Sum sum) {
      constant += weight * sum.constant;
      for (int i = 0; i < sum.parts.length; i++) {
        if (!add(sum.parts[i], weight * sum.weights[i])) {
          return false;
        }
      }
      return true;
    }
    int at = 0;
    while (at < size && !terms[at].equals(part)) {
      at++;
    }
    terms[at] = part;
    size = Math.max(size, at + 1);
    coefficients[at] += weight;
    return coefficients[at] != 0;
  }
}
