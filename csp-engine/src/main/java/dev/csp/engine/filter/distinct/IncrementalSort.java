package dev.csp.engine.filter.distinct;

import dev.csp.engine.limit.Meter;
import java.util.stream.IntStream;

/** Keeps positions in the order of keys that change little from one run to the next. */
public final class IncrementalSort {
  private static final int MOVES_FOR_EACH = 32;

  private final int[] order;

  public IncrementalSort(int count) {
    this.order = IntStream.range(0, count).toArray();
  }

  /** Returns the positions, smallest key first. The array is reused by the next call. */
  public int[] by(long[] keys, Meter meter) {
    if (!insertionSort(keys, 1, (long) MOVES_FOR_EACH * order.length, meter)) {
      // Far from sorted, so Shell's method takes over before the time turns quadratic.
      int gap = order.length;
      while (gap > 1) {
        gap = (int) (gap / 2.25) | 1;
        insertionSort(keys, gap, Long.MAX_VALUE, meter);
      }
    }
    return order;
  }

  /** Sorts each chain of places {@code gap} apart, and returns false if the moves run out. */
  private boolean insertionSort(long[] keys, int gap, long maxMoves, Meter meter) {
    meter.spend(order.length);
    long moves = 0;
    for (int next = gap; next < order.length; next++) {
      int position = order[next];
      long key = keys[position];
      int place = next;
      for (; place >= gap && keys[order[place - gap]] > key; place -= gap) {
        order[place] = order[place - gap];
      }
      order[place] = position;
      moves += next - place;
      if (moves > maxMoves) {
        return false;
      }
    }
    return true;
  }
}
