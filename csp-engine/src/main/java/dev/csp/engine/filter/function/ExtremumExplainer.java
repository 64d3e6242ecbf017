package dev.csp.engine.filter.function;

import dev.csp.engine.reason.Mismatch;
import dev.csp.engine.reason.Reason;

/** Explains why a result is not the largest, or the smallest, of some operands. */
final class ExtremumExplainer {
  private ExtremumExplainer() {}

  /** The scope is the operands and then the result. */
  static boolean explain(Reason reason, int[] scope, boolean largest) {
    int result = scope[scope.length - 1];
    for (int i = 0; i < scope.length - 1; i++) {
      int above = largest ? scope[i] : result;
      int below = largest ? result : scope[i];
      if (reason.min(above) > reason.max(below)) {
        int limit = above == reason.pivot() ? reason.min(above) - 1 : reason.max(below);
        reason.citeAtLeast(above, limit + 1L);
        reason.citeAtMost(below, limit);
        return true;
      }
    }
    for (int i = 0; i < scope.length - 1; i++) {
      if (!Mismatch.explain(reason, scope[i], result, 0)) {
        return false;
      }
    }
    return true;
  }
}
