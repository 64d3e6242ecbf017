package dev.csp.engine.filter.graph;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import java.util.Arrays;

/**
 * Every node can reach every other, as a tour of them all needs. One depth-first search checks that
 * and prunes, by the rules in Francis and Stuckey's "Explaining circuit propagation" (2014).
 *
 * <p>No arc leads from one of the root's subtrees to a later one. A tour must therefore enter the
 * last, pass from each to the one just before it, and return to the root from the first.
 */
public final class CircuitScc extends CircuitFilter {
  private static final int ROOT = 0;
  private static final int UNVISITED = -1;

  private final int[] order;

  /** The earliest place in the order that an arc from each node's subtree leads to. */
  private final int[] low;

  private final int[] parent;
  private final int[] nextArc;
  private int visited;

  // The arcs from the subtree in hand to the one before it, and the last of them.
  private int exits;
  private int exitFrom;
  private int exitTo;

  public CircuitScc(Arcs arcs) {
    super(arcs, true);
    this.order = new int[nodeCount];
    this.low = new int[nodeCount];
    this.parent = new int[nodeCount];
    this.nextArc = new int[nodeCount];
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  boolean prune(Store store) {
    if (isComplete(store)) {
      return true;
    }
    Arrays.fill(order, UNVISITED);
    order[ROOT] = 0;
    visited = 1;
    int lastStart = 0;
    for (int to = arcs.first(store, ROOT); to != Arcs.END; to = arcs.next(store, ROOT, to)) {
      if (order[to] == UNVISITED) {
        int start = visited;
        if (!explore(store, to, lastStart)
            || exits == 0
            || (exits == 1 && !arcs.fix(store, exitFrom, exitTo))) {
          return false;
        }
        lastStart = start;
      }
    }
    if (visited < nodeCount) {
      return false;
    }
    for (int to = arcs.first(store, ROOT); to != Arcs.END; to = arcs.next(store, ROOT, to)) {
      if (order[to] < lastStart && !arcs.remove(store, ROOT, to)) {
        return false;
      }
    }
    return true;
  }

  /** A complete tour is for {@link SubtourElimination} to judge. */
  private boolean isComplete(Store store) {
    for (int node = 0; node < nodeCount; node++) {
      if (!arcs.isFixed(store, node)) {
        return false;
      }
    }
    return true;
  }

  /** Visits the subtree of {@code top}, which follows the one that begins at {@code lastStart}. */
  private boolean explore(Store store, int top, int lastStart) {
    int start = visited;
    exits = 0;
    int node = visit(store, top, ROOT);
    while (node != ROOT) {
      int to = nextArc[node];
      if (to == Arcs.END) {
        if (!leave(store, node)) {
          return false;
        }
        node = parent[node];
        continue;
      }
      nextArc[node] = arcs.next(store, node, to);
      if (order[to] == UNVISITED) {
        node = visit(store, to, node);
      } else if (to == node || order[to] < lastStart) {
        if (!arcs.remove(store, node, to)) {
          return false;
        }
      } else {
        low[node] = Math.min(low[node], order[to]);
        if (order[to] < start) {
          exits++;
          exitFrom = node;
          exitTo = to;
        }
      }
    }
    return true;
  }

  private int visit(Store store, int node, int from) {
    store.meter().spend(arcs.degree(store, node));
    order[node] = visited;
    low[node] = visited++;
    parent[node] = from;
    nextArc[node] = arcs.first(store, node);
    return node;
  }

  private boolean leave(Store store, int node) {
    int above = parent[node];
    if (low[node] == order[node]) {
      return false;
    }
    if (above == ROOT) {
      return true;
    }
    low[above] = Math.min(low[above], low[node]);
    // If a first child's subtree leads out only to its parent, entering from there closes a cycle.
    boolean trapped = low[node] == order[above] && order[node] == order[above] + 1;
    return !trapped || arcs.remove(store, above, node);
  }
}
