package dev.csp.engine.filter.table;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;

/** Narrows a domain to a list of values. */
final class DomainRestriction {
  private static final long MAX_WALK = 1 << 18;

  private DomainRestriction() {}

  /**
   * Keeps the first {@code count} of {@code values}, which must ascend. A domain too large to walk
   * has only its bounds moved to them. Returns false if none is left.
   */
  static boolean keepOnly(Store store, int x, int[] values, int count) {
    store.meter().spend(count);
    if (store.isWord(x)) {
      long mask = 0;
      for (int k = 0; k < count; k++) {
        mask |= Bits.bit((long) values[k] - store.base(x));
      }
      return store.retain(x, mask);
    }
    int first = 0;
    while (first < count && !store.contains(x, values[first])) {
      first++;
    }
    if (first == count) {
      return false;
    }
    int last = count - 1;
    while (!store.contains(x, values[last])) {
      last--;
    }
    store.atLeast(x, values[first]);
    store.atMost(x, values[last]);
    if (store.size(x) <= MAX_WALK) {
      for (int k = first; k < last; k++) {
        for (int v = store.next(x, values[k]); v < values[k + 1]; v = store.next(x, v)) {
          store.meter().spend(1);
          store.remove(x, v);
        }
      }
    }
    return true;
  }
}
