package dev.csp.engine.filter.graph;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/**
 * The rules of {@link SubtourElimination} and {@link CircuitScc} for a tour of 2 to 64 nodes, where
 * a set of nodes is one word.
 */
public final class WordCircuit extends CircuitFilter {
  private static final int ROOT = 0;

  private final long allNodes;
  private final long[] targets;

  // For each depth of the search: the node, the nodes visited before it, and all that its subtree
  // has arcs to.
  private final int[] path;
  private final long[] visitedBefore;
  private final long[] reach;

  private long visited;

  public WordCircuit(Arcs arcs) {
    super(arcs, true);
    this.allNodes = Bits.upTo(nodeCount - 1);
    this.targets = new long[nodeCount];
    this.path = new int[nodeCount];
    this.visitedBefore = new long[nodeCount];
    this.reach = new long[nodeCount];
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  boolean prune(Store store) {
    long fixed = 0;
    long entered = 0;
    for (int node = 0; node < nodeCount; node++) {
      long ends = arcs.window(store, node, 0);
      long ifFixed = (Long.bitCount(ends) - 2L) >> 63;
      targets[node] = ends;
      fixed |= ifFixed & (1L << node);
      entered |= ifFixed & ends;
    }
    if (Long.bitCount(entered) < Long.bitCount(fixed)) {
      return false;
    }
    if (fixed == allNodes) {
      return isOneCycle();
    }
    int changes = store.logSize();
    // A change wakes this filter again, once the cheaper ones have run.
    return keepPathsOpen(store, fixed, entered) && (store.logSize() > changes || connect(store));
  }

  private boolean isOneCycle() {
    int length = 1;
    for (long at = targets[ROOT]; at != 1L << ROOT; at = targets[Bits.lowest(at)]) {
      length++;
    }
    return length == nodeCount;
  }

  private boolean keepPathsOpen(Store store, long fixed, long entered) {
    long onPaths = 0;
    for (long starts = fixed & ~entered; starts != 0; starts &= starts - 1) {
      long start = Long.lowestOneBit(starts);
      long nodes = start;
      int end = Bits.lowest(start);
      while ((fixed >>> end & 1) != 0) {
        nodes |= targets[end];
        end = Bits.lowest(targets[end]);
      }
      onPaths |= nodes;
      if (nodes != allNodes && !cut(store, end, start)) {
        return false;
      }
    }
    return (fixed & ~onPaths) == 0;
  }

  private boolean connect(Store store) {
    visited = 1L << ROOT;
    long previous = visited;
    for (long tops = targets[ROOT] & ~visited; tops != 0; tops &= ~visited) {
      long before = visited;
      if (!explore(store, Bits.lowest(tops), before & ~previous)) {
        return false;
      }
      long subtree = visited & ~before;
      if (!leadInto(store, subtree, previous)) {
        return false;
      }
      previous = subtree;
    }
    return visited == allNodes && cut(store, ROOT, ~previous);
  }

  /** Visits the subtree of {@code top}, and cuts its arcs to the {@code skipped} nodes. */
  private boolean explore(Store store, int top, long skipped) {
    int depth = -1;
    long fresh = 1L << top;
    do {
      if (fresh != 0) {
        int node = Bits.lowest(fresh);
        if (!cut(store, node, skipped | (1L << node))) {
          return false;
        }
        path[++depth] = node;
        visitedBefore[depth] = visited;
        reach[depth] = targets[node];
        visited |= 1L << node;
      } else if (!leave(store, depth--)) {
        return false;
      }
      fresh = depth < 0 ? 0 : targets[path[depth]] & ~visited;
    } while (depth >= 0);
    return true;
  }

  private boolean leave(Store store, int depth) {
    long exits = reach[depth] & visitedBefore[depth];
    if (exits == 0 || depth == 0) {
      return exits != 0;
    }
    reach[depth - 1] |= reach[depth];
    int parent = path[depth - 1];
    // If a subtree leads out only to its parent, entering from there closes a cycle.
    return exits != 1L << parent || cut(store, parent, 1L << path[depth]);
  }

  /**
   * Requires an arc from {@code subtree} to {@code previous}, and takes it if it is the only one.
   */
  private boolean leadInto(Store store, long subtree, long previous) {
    int exits = 0;
    int exitFrom = ROOT;
    for (long rest = subtree; rest != 0 && exits < 2; rest &= rest - 1) {
      int found = Long.bitCount(targets[Bits.lowest(rest)] & previous);
      exits += found;
      exitFrom = found > 0 ? Bits.lowest(rest) : exitFrom;
    }
    return exits > 1 || (exits == 1 && cut(store, exitFrom, ~previous));
  }

  private boolean cut(Store store, int from, long ends) {
    for (long rest = targets[from] & ends; rest != 0; rest &= rest - 1) {
      if (!arcs.remove(store, from, Bits.lowest(rest))) {
        return false;
      }
    }
    targets[from] &= ~ends;
    return true;
  }
}
