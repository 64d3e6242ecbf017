package dev.csp.engine.filter.function.arithmetic;

import dev.csp.engine.reason.Reason;

/** Explains why {@code z} is not {@code |x - y + offset|}. */
final class DistanceExplainer {
  /** Stands for a {@code y} that is always 0. */
  static final int ZERO = -1;

  private DistanceExplainer() {}

  /** Cites bounds alone, and returns false if they do not show it. */
  static boolean explain(Reason reason, int x, int y, long offset, int z) {
    long low = offset + reason.min(x) - (y == ZERO ? 0 : reason.max(y));
    long high = offset + reason.max(x) - (y == ZERO ? 0 : reason.min(y));
    long most = reason.max(z);
    long least = reason.min(z);
    if (low > most || -high > most) {
      citeSide(reason, x, y, low > most, (low > most ? low : -high) - most - 1);
      reason.citeAtMost(z, most);
      return true;
    }
    if (high < least && -low < least) {
      citeSide(reason, x, y, true, least - 1 + low);
      citeSide(reason, x, y, false, least - 1 - high);
      reason.citeAtLeast(z, least);
      return true;
    }
    return false;
  }

  /** Cites a lower or an upper bound on {@code x - y}, weakened by {@code spare}. */
  private static void citeSide(Reason reason, int x, int y, boolean lower, long spare) {
    boolean weakensX = y == ZERO || x != reason.pivot();
    citeBound(reason, x, lower, weakensX ? spare : 0);
    if (y != ZERO) {
      citeBound(reason, y, !lower, weakensX ? 0 : spare);
    }
  }

  private static void citeBound(Reason reason, int x, boolean lower, long spare) {
    if (lower) {
      reason.citeAtLeast(x, reason.min(x) - spare);
    } else {
      reason.citeAtMost(x, reason.max(x) + spare);
    }
  }
}
