package dev.csp.engine.filter.order;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/**
 * One list comes before another of the same length in dictionary order. Domain consistent if no
 * variable repeats: only the first pair that can still differ ever loses values.
 */
public final class LexOrder extends Filter {
  private final int[] first;
  private final int[] second;
  private final boolean strict;

  /** The number of leading pairs that are known to be equal. */
  private int tiedCell;

  public LexOrder(int[] first, int[] second, boolean strict) {
    super(Ints.concat(first, second));
    this.first = first;
    this.second = second;
    this.strict = strict;
  }

  @Override
  public void attach(Store store) {
    tiedCell = store.allocate(1, 0);
  }

  @Override
  public Event wakesOn(int position) {
    return position < first.length ? Event.MIN : Event.MAX;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int known = (int) store.get(tiedCell);
    int tied = known;
    for (; tied < first.length && room(store, tied) <= 0; tied++) {
      if (!separate(store, tied, 0)) {
        return false;
      }
    }
    if (tied > known) {
      store.set(tiedCell, tied);
    }
    if (tied == first.length) {
      return !strict;
    }
    return store.max(first[tied]) < store.min(second[tied])
        || separate(store, tied, canHoldFrom(store, tied + 1) ? 0 : 1);
  }

  /** Returns the most by which the second of a pair can exceed the first. */
  private long room(Store store, int pair) {
    return (long) store.max(second[pair]) - store.min(first[pair]);
  }

  private boolean canHoldFrom(Store store, int start) {
    for (int pair = start; pair < first.length; pair++) {
      long room = room(store, pair);
      if (room != 0) {
        return room > 0;
      }
    }
    return !strict;
  }

  private boolean separate(Store store, int pair, long gap) {
    return store.atMost(first[pair], store.max(second[pair]) - gap)
        && store.atLeast(second[pair], store.min(first[pair]) + gap);
  }

  @Override
  public boolean explain(Reason reason) {
    for (int pair = 0; pair < first.length; pair++) {
      int least = reason.min(first[pair]);
      int most = reason.max(second[pair]);
      if (least < most) {
        return false;
      }
      int gap = least > most ? 1 : 0;
      int cut = first[pair] == reason.pivot() ? least - gap : most;
      reason.citeAtLeast(first[pair], (long) cut + gap);
      reason.citeAtMost(second[pair], cut);
      if (gap > 0) {
        return true;
      }
    }
    return strict;
  }
}
