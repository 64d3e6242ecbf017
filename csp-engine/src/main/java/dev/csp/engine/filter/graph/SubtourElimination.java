package dev.csp.engine.filter.graph;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;

/**
 * Stops a path of fixed arcs from closing while a node that must be visited lies outside it. Once
 * one has closed, every other node must point to itself.
 */
public final class SubtourElimination extends CircuitFilter {
  private final boolean visitsAll;

  /** The fixed arcs, without loops. */
  private final int[] successor;

  private final boolean[] entered;

  public SubtourElimination(Arcs arcs, boolean visitsAll) {
    super(arcs, visitsAll);
    this.visitsAll = visitsAll;
    this.successor = new int[nodeCount];
    this.entered = new boolean[nodeCount];
  }

  @Override
  public Event wakesOn(int position) {
    return visitsAll ? Event.FIXED : Event.ANY;
  }

  @Override
  public Cost cost() {
    return Cost.LINEAR;
  }

  @Override
  boolean prune(Store store) {
    if (!readFixedArcs(store)) {
      return false;
    }
    int required = visitsAll ? nodeCount : countRequired(store);
    for (int start = 0; start < nodeCount; start++) {
      if (!entered[start] && successor[start] != NONE && !keepOpen(store, start, required)) {
        return false;
      }
    }
    // The paths have been rubbed out, so any arc that is left lies on a cycle.
    for (int node = 0; node < nodeCount; node++) {
      if (successor[node] != NONE) {
        return leaveOutAllBut(store, node);
      }
    }
    return true;
  }

  private boolean readFixedArcs(Store store) {
    Arrays.fill(entered, false);
    for (int node = 0; node < nodeCount; node++) {
      int to = arcs.isFixed(store, node) ? arcs.first(store, node) : node;
      successor[node] = to == node ? NONE : to;
      if (to != node) {
        if (entered[to]) {
          return false;
        }
        entered[to] = true;
      }
    }
    return true;
  }

  private int countRequired(Store store) {
    int required = 0;
    for (int node = 0; node < nodeCount; node++) {
      required += entered[node] || !arcs.has(store, node, node) ? 1 : 0;
    }
    return required;
  }

  private boolean keepOpen(Store store, int start, int required) {
    int end = start;
    int length = 1;
    for (; successor[end] != NONE; length++) {
      int next = successor[end];
      successor[end] = NONE;
      end = next;
    }
    return arcs.remove(store, end, end) && (length == required || arcs.remove(store, end, start));
  }

  private boolean leaveOutAllBut(Store store, int onTour) {
    Arrays.fill(entered, false);
    for (int node = onTour; !entered[node]; node = successor[node]) {
      entered[node] = true;
    }
    for (int node = 0; node < nodeCount; node++) {
      if (!entered[node] && (visitsAll || !arcs.fix(store, node, node))) {
        return false;
      }
    }
    return true;
  }
}
