package dev.csp.engine.filter.counting;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.PendingPositions;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/**
 * The number of items that equal a target is {@code total}. It waits until the target is fixed, and
 * is then domain consistent.
 */
public final class Occurrences extends Filter {
  private final int target;
  private final int total;

  /** The items that have the target among other values. */
  private final PendingPositions undecided;

  private int hitsCell;

  public Occurrences(int[] items, int target, int total) {
    super(Ints.concat(items, new int[] {target, total}));
    this.target = target;
    this.total = total;
    this.undecided = new PendingPositions(items.length);
  }

  @Override
  public void attach(Store store) {
    undecided.attach(store);
    hitsCell = store.allocate(1, 0);
  }

  @Override
  public Event wakesOn(int position) {
    return position < scope.length - 2 ? Event.ANY : Event.BOUNDS;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    if (!store.isFixed(target)) {
      return true;
    }
    int value = store.min(target);
    long hits = countHits(store, value);
    int open = undecided.count(store);
    if (!store.atLeast(total, hits) || !store.atMost(total, hits + open)) {
      return false;
    }
    boolean needsAll = store.min(total) == hits + open;
    if (needsAll || store.max(total) == hits) {
      int[] positions = undecided.positions();
      for (int k = 0; k < open; k++) {
        int x = scope[positions[k]];
        if (!(needsAll ? store.fix(x, value) : store.remove(x, value))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Drops the items that are now decided, and returns how many in all are fixed to the value. */
  private long countHits(Store store, int value) {
    int[] positions = undecided.positions();
    long hits = store.get(hitsCell);
    for (int k = undecided.count(store) - 1; k >= 0; k--) {
      int x = scope[positions[k]];
      if (!store.contains(x, value)) {
        undecided.drop(store, k);
      } else if (store.isFixed(x)) {
        undecided.drop(store, k);
        store.set(hitsCell, ++hits);
      }
    }
    return hits;
  }

  @Override
  public boolean explain(Reason reason) {
    reason.citeDomain(target);
    return reason.isFixed(target)
        && OccurrenceExplainer.explain(reason, scope, scope.length - 2, reason.min(target), total);
  }
}
