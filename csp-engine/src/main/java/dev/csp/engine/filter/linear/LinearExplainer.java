package dev.csp.engine.filter.linear;

import dev.csp.engine.reason.Reason;

/** Explanations for weighted sums of distinct variables. */
final class LinearExplainer {
  private LinearExplainer() {}

  /**
   * Cites why {@code sign} times the sum exceeds {@code sign} times the limit. What it has to spare
   * goes first on leaving terms out, and then on weakening a bound.
   */
  static boolean explainBeyond(Reason reason, int[] scope, long[] weights, int sign, long limit) {
    long spare = -sign * limit - 1;
    for (int i = 0; i < scope.length; i++) {
      long weight = sign * weights[i];
      spare += weight * (weight > 0 ? reason.min(scope[i]) : reason.max(scope[i]));
    }
    if (spare < 0) {
      return false;
    }
    int held = -1;
    for (int i = 0; i < scope.length; i++) {
      int x = scope[i];
      long weight = sign * weights[i];
      long gained =
          weight > 0
              ? weight * ((long) reason.min(x) - reason.rootMin(x))
              : weight * ((long) reason.max(x) - reason.rootMax(x));
      if (x == reason.pivot()) {
        citeBound(reason, x, weight, 0);
      } else if (gained <= spare) {
        spare -= gained;
      } else if (held < 0 && gained > Math.abs(weight)) {
        held = i;
      } else {
        citeBound(reason, x, weight, 0);
      }
    }
    if (held >= 0) {
      citeBound(reason, scope[held], sign * weights[held], spare / Math.abs(weights[held]));
    }
    return true;
  }

  /** Cites why the sum is above or below {@code total}. */
  static boolean explainMiss(Reason reason, int[] scope, long[] weights, long total) {
    return explainBeyond(reason, scope, weights, 1, total)
        || explainBeyond(reason, scope, weights, -1, total);
  }

  private static void citeBound(Reason reason, int x, long weight, long slack) {
    if (weight > 0) {
      reason.citeAtLeast(x, reason.min(x) - slack);
    } else {
      reason.citeAtMost(x, reason.max(x) + slack);
    }
  }
}
