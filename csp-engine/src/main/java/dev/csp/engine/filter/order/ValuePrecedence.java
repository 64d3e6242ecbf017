package dev.csp.engine.filter.order;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import java.util.Arrays;

/**
 * Each value of a chain appears only after the one before it has. Domain consistent if no variable
 * repeats.
 *
 * <p>A value's <em>rank</em> is its place in the chain. Having introduced more values never hurts,
 * so it is enough to know, at each position, the most that can come before and the fewest that
 * must.
 */
public final class ValuePrecedence extends Filter {
  private static final int UNLISTED = -1;

  private final long[] chain;
  private final long[] sorted;
  private final int[] rankOfSorted;

  /** For each position, the most values that the earlier ones can introduce. */
  private final int[] most;

  /** A cell for each position: the rank from which all values have been removed. */
  private int firstCutCell;

  public ValuePrecedence(int[] variables, long[] chain) {
    super(variables);
    this.chain = chain;
    this.sorted = Arrays.stream(chain).sorted().toArray();
    this.rankOfSorted = new int[chain.length];
    for (int rank = 0; rank < chain.length; rank++) {
      rankOfSorted[Arrays.binarySearch(sorted, chain[rank])] = rank;
    }
    this.most = new int[variables.length];
  }

  @Override
  public void attach(Store store) {
    firstCutCell = store.allocate(scope.length, chain.length);
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int introduced = 0;
    int certain = 0;
    int end = 0;
    // Once all but the last value have certainly appeared, the later positions are free.
    for (; end < scope.length && certain < chain.length - 1; end++) {
      int x = scope[end];
      most[end] = introduced;
      if (!removeRanksFrom(store, end, introduced + 1)) {
        return false;
      }
      if (introduced < chain.length && store.contains(x, chain[introduced])) {
        introduced++;
      }
      if (store.isFixed(x) && store.min(x) == chain[certain]) {
        certain++;
      }
    }
    return introduceInTime(store, end);
  }

  private boolean removeRanksFrom(Store store, int position, int from) {
    int cut = (int) store.get(firstCutCell + position);
    if (from >= cut) {
      return true;
    }
    store.set(firstCutCell + position, from);
    store.meter().spend(cut - from);
    for (int rank = cut - 1; rank >= from; rank--) {
      if (!store.remove(scope[position], chain[rank])) {
        return false;
      }
    }
    return true;
  }

  /** Fixes each position that is the last chance to introduce a value that a later one needs. */
  private boolean introduceInTime(Store store, int end) {
    int needed = 0;
    for (int i = end - 1; i >= 0; i--) {
      int x = scope[i];
      if (needed > most[i] && !store.fix(x, chain[needed - 1])) {
        return false;
      }
      if (needed > 0 && store.contains(x, chain[needed - 1])) {
        needed--;
      } else {
        needed = lowestRank(store, x, needed);
      }
    }
    return true;
  }

  /** Returns the lowest rank in the domain of {@code x}, or {@code floor} if that is higher. */
  private int lowestRank(Store store, int x, int floor) {
    int lowest = Integer.MAX_VALUE;
    for (int v = store.min(x); v <= store.max(x) && lowest > floor; v = store.next(x, v)) {
      store.meter().spend(1);
      int found = Arrays.binarySearch(sorted, v);
      lowest = Math.min(lowest, found < 0 ? UNLISTED : rankOfSorted[found]);
    }
    return Math.max(lowest, floor);
  }
}
