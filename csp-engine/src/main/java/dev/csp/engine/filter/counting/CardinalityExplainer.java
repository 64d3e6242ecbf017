package dev.csp.engine.filter.counting;

import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import java.util.Arrays;

/**
 * Finds a set of bins that shows why items cannot be shared out: more items are confined to them
 * than they may hold, or fewer can reach them than they must.
 */
final class CardinalityExplainer {
  private static final int NONE = -1;

  /** For each item, the bins that it may go to. The caller fills it. */
  final long[] choices;

  /** For each bin, the limit in question. The caller fills it. */
  final int[] limits;

  private final int[] binOf;
  private final int[] loads;
  private long visited;

  CardinalityExplainer(int items, int bins) {
    this.choices = new long[items];
    this.limits = new int[bins];
    this.binOf = new int[items];
    this.loads = new int[bins];
  }

  /** Takes the limits for upper ones, and returns bins that are too small, or none. */
  long overfull(Reason reason) {
    clear();
    for (int item = 0; item < choices.length; item++) {
      visited = 0;
      if (!place(reason, item)) {
        return visited;
      }
    }
    return 0;
  }

  /** Takes the limits for lower ones, and returns bins that cannot all be filled, or none. */
  long underfull(Reason reason) {
    clear();
    for (int bin = 0; bin < limits.length; bin++) {
      for (int load = 0; load < limits[bin]; load++) {
        visited = 0;
        if (!fill(reason, bin)) {
          return visited;
        }
      }
    }
    return 0;
  }

  private void clear() {
    Arrays.fill(binOf, NONE);
    Arrays.fill(loads, 0);
  }

  /** Moves an item to a bin that has not been visited, pushing another out if need be. */
  private boolean place(Reason reason, int item) {
    long fresh = choices[item] & ~visited;
    visited |= fresh;
    for (long rest = fresh; rest != 0; rest &= rest - 1) {
      int bin = Bits.lowest(rest);
      if (loads[bin] < limits[bin]) {
        loads[bin]++;
        binOf[item] = bin;
        return true;
      }
    }
    reason.spend(fresh == 0 ? 1 : choices.length);
    for (int other = 0; other < choices.length && fresh != 0; other++) {
      int bin = binOf[other];
      if (bin != NONE && (fresh >>> bin & 1) != 0 && place(reason, other)) {
        binOf[item] = bin;
        return true;
      }
    }
    return false;
  }

  /** Brings one more item to a bin, from another that can replace it if need be. */
  private boolean fill(Reason reason, int bin) {
    visited |= 1L << bin;
    reason.spend(choices.length);
    for (boolean taking : new boolean[] {false, true}) {
      for (int item = 0; item < choices.length; item++) {
        int from = binOf[item];
        if ((choices[item] >>> bin & 1) != 0
            && (from == NONE || (taking && (visited >>> from & 1) == 0 && fill(reason, from)))) {
          binOf[item] = bin;
          return true;
        }
      }
    }
    return false;
  }
}
