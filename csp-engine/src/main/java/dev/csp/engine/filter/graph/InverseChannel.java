package dev.csp.engine.filter.graph;

import com.google.common.primitives.Ints;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/**
 * The first half of the scope and the second are inverse permutations. It is domain consistent on
 * each {@code forward[i] = j <-> backward[j] = i}, and after its first run follows only removals.
 */
public final class InverseChannel extends ArcFilter {
  private static final long NEVER_SEEN = 0;

  /** Each position remembers its arcs in the words of nodes that it could reach at first. */
  private final int[] firstWord;

  private final int[] firstSeenCell;
  private int firstSeenDegreeCell;

  public InverseChannel(Arcs arcs) {
    super(arcs);
    this.firstWord = new int[scope.length];
    this.firstSeenCell = new int[scope.length + 1];
  }

  @Override
  public void attach(Store store) {
    super.attach(store);
    firstSeenDegreeCell = store.allocate(scope.length, NEVER_SEEN);
    for (int i = 0; i < scope.length; i++) {
      firstWord[i] = arcs.lowerBound(store, i) >> 6;
      int words = (arcs.upperBound(store, i) >> 6) - firstWord[i] + 1;
      store.meter().spend(words);
      firstSeenCell[i] = store.allocate(words, 0);
      firstSeenCell[i + 1] = firstSeenCell[i] + words;
    }
  }

  @Override
  public Cost cost() {
    return Cost.LINEAR;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  boolean prune(Store store) {
    if (store.get(firstSeenDegreeCell) == NEVER_SEEN && !start(store)) {
      return false;
    }
    for (int i = 0, quiet = 0; quiet < scope.length; i = i + 1 == scope.length ? 0 : i + 1) {
      store.meter().spend(1);
      quiet++;
      if (arcs.degree(store, i) != store.get(firstSeenDegreeCell + i)) {
        if (!follow(store, i)) {
          return false;
        }
        quiet = 1;
      }
    }
    return true;
  }

  /** Remembers every arc, and then removes those with no arc back. */
  private boolean start(Store store) {
    for (int i = 0; i < scope.length; i++) {
      for (int cell = firstSeenCell[i]; cell < firstSeenCell[i + 1]; cell++) {
        store.meter().spend(Long.SIZE);
        store.set(cell, arcs.window(store, i, firstNodeOf(i, cell)));
      }
      for (int to = arcs.first(store, i); to != Arcs.END; to = arcs.next(store, i, to)) {
        if (!arcs.has(store, partner(i, to), i % nodeCount) && !arcs.remove(store, i, to)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean follow(Store store, int i) {
    int node = i < nodeCount ? i : i - nodeCount;
    store.set(firstSeenDegreeCell + i, arcs.degree(store, i));
    for (int cell = firstSeenCell[i]; cell < firstSeenCell[i + 1]; cell++) {
      long seen = store.get(cell);
      int firstNode = firstNodeOf(i, cell);
      long lost = seen == 0 ? 0 : seen & ~arcs.window(store, i, firstNode);
      store.meter().spend(1 + Long.bitCount(lost));
      if (lost != 0) {
        store.set(cell, seen ^ lost);
      }
      for (; lost != 0; lost &= lost - 1) {
        if (!arcs.remove(store, partner(i, firstNode + Bits.lowest(lost)), node)) {
          return false;
        }
      }
    }
    return !arcs.isFixed(store, i) || arcs.fix(store, partner(i, arcs.first(store, i)), node);
  }

  private int firstNodeOf(int i, int cell) {
    return (firstWord[i] + cell - firstSeenCell[i]) << 6;
  }

  /** Returns the position of {@code node} in the half that {@code i} is not in. */
  private int partner(int i, int node) {
    return i < nodeCount ? nodeCount + node : node;
  }

  @Override
  public boolean explain(Reason reason) {
    int pivot = Ints.indexOf(scope, reason.pivot());
    if (pivot != NONE && explainStranded(reason, pivot)) {
      return true;
    }
    for (int i = 0; i < scope.length; i++) {
      if ((pivot == NONE || reason.isFixed(scope[i])) && explainStranded(reason, i)) {
        return true;
      }
    }
    return false;
  }

  /** Cites why no arc from position {@code i} has an arc back, if that is so. */
  private boolean explainStranded(Reason reason, int i) {
    int only = arcs.onlyEnd(reason, i);
    int first = Math.max(0, only);
    int end = only == NONE ? nodeCount : only + 1;
    reason.spend(end - first);
    for (int to = first; to < end; to++) {
      if (arcs.had(reason, i, to) && arcs.had(reason, partner(i, to), i % nodeCount)) {
        return false;
      }
    }
    for (int to = first; to < end; to++) {
      if (arcs.had(reason, i, to)) {
        arcs.citeLacks(reason, partner(i, to), i % nodeCount);
      }
    }
    reason.citeDomain(scope[i]);
    return true;
  }
}
