package dev.csp.engine.filter.graph;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import java.util.Arrays;

/**
 * A tour that may leave nodes out stays within one strongly connected component. Arcs between
 * components go, and once some node must be visited, the nodes of other components are left out.
 */
public final class SubcircuitScc extends CircuitFilter {
  // Tarjan's algorithm, in which a component is named after its first node.
  private final int[] order;
  private final int[] low;
  private final int[] parent;
  private final int[] nextArc;
  private final int[] component;
  private final int[] waiting;
  private int waitingCount;
  private int visited;

  public SubcircuitScc(Arcs arcs) {
    super(arcs, false);
    this.order = new int[nodeCount];
    this.low = new int[nodeCount];
    this.parent = new int[nodeCount];
    this.nextArc = new int[nodeCount];
    this.component = new int[nodeCount];
    this.waiting = new int[nodeCount];
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  boolean prune(Store store) {
    Arrays.fill(order, NONE);
    Arrays.fill(component, NONE);
    visited = 0;
    waitingCount = 0;
    int toured = NONE;
    for (int node = 0; node < nodeCount; node++) {
      if (order[node] == NONE && !explore(store, node)) {
        return false;
      }
      toured = arcs.has(store, node, node) ? toured : component[node];
    }
    for (int node = 0; node < nodeCount && toured != NONE; node++) {
      if (component[node] != toured && !arcs.fix(store, node, node)) {
        return false;
      }
    }
    return true;
  }

  private boolean explore(Store store, int root) {
    int node = visit(store, root, NONE);
    while (node != NONE) {
      int to = nextArc[node];
      if (to == Arcs.END) {
        closeComponentAt(node);
        node = parent[node];
      } else if (order[to] == NONE) {
        // This arc is read again on the way back.
        node = visit(store, to, node);
      } else {
        nextArc[node] = arcs.next(store, node, to);
        if (component[to] == NONE) {
          low[node] = Math.min(low[node], low[to]);
        } else if (!arcs.remove(store, node, to)) {
          return false;
        }
      }
    }
    return true;
  }

  private int visit(Store store, int node, int from) {
    store.meter().spend(arcs.degree(store, node));
    waiting[waitingCount++] = node;
    parent[node] = from;
    nextArc[node] = arcs.first(store, node);
    order[node] = visited++;
    low[node] = order[node];
    return node;
  }

  private void closeComponentAt(int node) {
    while (low[node] == order[node] && component[node] == NONE) {
      component[waiting[--waitingCount]] = node;
    }
  }
}
