package dev.csp.engine.reason;

import dev.csp.engine.store.Bits;

/** Explains why two variables cannot be equal. */
public final class Mismatch {
  private static final int MAX_WALK = 256;

  private Mismatch() {}

  /** Cites why {@code x} cannot be {@code y + offset}, or returns false if it sees no reason. */
  public static boolean explain(Reason reason, int x, int y, long offset) {
    boolean xLeads = x == reason.pivot() || (y != reason.pivot() && isNarrower(reason, x, y));
    return xLeads ? explainFrom(reason, x, y, -offset) : explainFrom(reason, y, x, offset);
  }

  private static boolean isNarrower(Reason reason, int x, int y) {
    return (long) reason.max(x) - reason.min(x) <= (long) reason.max(y) - reason.min(y);
  }

  /** Cites that {@code other} lacks each value of {@code leader} plus {@code shift}. */
  private static boolean explainFrom(Reason reason, int leader, int other, long shift) {
    if (reason.isWord(leader) && reason.isWord(other)) {
      long distance = shift + reason.base(leader) - reason.base(other);
      long reached = Bits.shift(reason.word(leader), distance);
      if ((reached & reason.word(other)) != 0) {
        return false;
      }
      reason.citeLacksBits(other, reached);
      reason.citeLacksBits(leader, ~reason.word(leader) & Bits.shift(-1, -distance));
      return true;
    }
    int min = reason.min(leader);
    int max = reason.max(leader);
    if (max + shift < reason.min(other)) {
      reason.citeAtMost(leader, max);
      reason.citeAtLeast(other, max + shift + 1);
      return true;
    }
    if (min + shift > reason.max(other)) {
      reason.citeAtLeast(leader, min);
      reason.citeAtMost(other, min + shift - 1);
      return true;
    }
    if (reason.size(leader) > MAX_WALK) {
      return false;
    }
    for (int value = min; value <= max; value = reason.next(leader, value)) {
      if (reason.contains(other, value + shift)) {
        return false;
      }
      reason.citeLacks(other, value + shift);
    }
    reason.citeDomain(leader);
    return true;
  }
}
