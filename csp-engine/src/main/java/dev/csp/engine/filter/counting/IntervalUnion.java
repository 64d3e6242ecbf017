package dev.csp.engine.filter.counting;

import dev.csp.engine.store.Store;
import java.util.Arrays;

/** A reusable union of intervals, to which a variable can be confined. */
final class IntervalUnion {
  /** A larger domain loses values only at its ends, since each hole is made on its own. */
  private static final long MAX_WALK = 1 << 12;

  private final int[] lows;
  private final int[] highs;
  private int count;

  IntervalUnion(int capacity) {
    this.lows = new int[capacity];
    this.highs = new int[capacity];
  }

  void clear() {
    count = 0;
  }

  /** Adds an interval that ends no earlier than any so far. */
  void add(int low, int high) {
    int start = low;
    while (count > 0 && highs[count - 1] >= start) {
      start = Math.min(start, lows[--count]);
    }
    lows[count] = start;
    highs[count++] = high;
  }

  /** Removes values of {@code x} that lie outside, and returns false if none lies inside. */
  boolean confine(Store store, int x) {
    while (!contains(store.min(x))) {
      store.meter().spend(1);
      int above = firstEndingFrom(store.min(x));
      if (above == count || !store.atLeast(x, lows[above])) {
        return false;
      }
    }
    // The smallest value is inside, so nothing below can fail.
    while (!contains(store.max(x))) {
      store.meter().spend(1);
      store.atMost(x, highs[firstEndingFrom(store.max(x)) - 1]);
    }
    if (store.size(x) <= MAX_WALK) {
      store.meter().spend((int) store.size(x));
      for (int v = store.min(x); v != Integer.MAX_VALUE; v = store.next(x, v)) {
        if (!contains(v)) {
          store.remove(x, v);
        }
      }
    }
    return true;
  }

  private boolean contains(int value) {
    int interval = firstEndingFrom(value);
    return interval < count && lows[interval] <= value;
  }

  private int firstEndingFrom(int value) {
    int found = Arrays.binarySearch(highs, 0, count, value);
    return found >= 0 ? found : -found - 1;
  }
}
