package dev.csp.engine.store;

/**
 * The values that a wide variable had at an earlier time of a {@link History}: all within its
 * bounds then, but for the holes that were already there.
 */
public final class WidePast {
  private WidePast() {}

  public static boolean had(History history, int x, long value, int time) {
    return WideDomain.spans(history.cellAt(x, time), value)
        && (history.wide(x).has((int) value) || history.whenRemoved(x, (int) value) >= time);
  }

  /** Returns the least value from {@code value} up, which must lie within the bounds. */
  public static int ceiling(History history, int x, int value, int time) {
    return nearest(history, x, value, history.wide(x).ceiling(value), time);
  }

  /** Returns the greatest value from {@code value} down, which must lie within the bounds. */
  public static int floor(History history, int x, int value, int time) {
    return nearest(history, x, value, history.wide(x).floor(value), time);
  }

  /**
   * Returns the first value on the way to {@code limit} that was there at {@code time}. Either the
   * way or the later holes may be long, so it walks both until one ends.
   */
  private static int nearest(History history, int x, int from, int limit, int time) {
    long step = Integer.compare(limit, from);
    int best = limit;
    long probe = from;
    for (int hole = history.lastHole(x);
        hole >= time && step * probe < step * best;
        hole = history.earlierHole(hole), probe += step) {
      if (history.holeOf(x, (int) probe) >= time) {
        return (int) probe;
      }
      int value = history.holeValue(hole);
      if (step * value >= step * from && step * value < step * best) {
        best = value;
      }
    }
    return best;
  }

  /** Counts the values in a range within the bounds. */
  public static long count(History history, int x, int low, int high, int time) {
    long count = history.wide(x).count(low, high);
    for (int hole = history.lastHole(x); hole >= time; hole = history.earlierHole(hole)) {
      int value = history.holeValue(hole);
      if (value >= low && value <= high) {
        count++;
      }
    }
    return count;
  }
}
