package dev.csp.engine.filter.graph;

import dev.csp.engine.reason.Past;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;

/**
 * Distinct variables read as a graph: an arc leads from each position to every node that its
 * variable, plus an offset, can name. Nodes count from 0. Call {@link #confine} before the rest.
 */
public final class Arcs {
  /** Comes after every node. */
  static final int END = Integer.MAX_VALUE;

  final int[] variables;
  final int nodeCount;
  private final long[] offsets;
  private int confinedCell = -1;

  public Arcs(int[] variables, long[] offsets, int nodeCount) {
    this.variables = variables;
    this.offsets = offsets;
    this.nodeCount = nodeCount;
  }

  /** Each filter that shares these arcs calls this as it is attached. */
  void attach(Store store) {
    if (confinedCell < 0) {
      confinedCell = store.allocate(1, 0);
    }
  }

  /** Returns a node that no arc from a position ends below, even before {@link #confine}. */
  int lowerBound(Store store, int from) {
    return nearestNode(store.min(variables[from]) + offsets[from]);
  }

  /** Returns a node that no arc from a position ends above, even before {@link #confine}. */
  int upperBound(Store store, int from) {
    return nearestNode(store.max(variables[from]) + offsets[from]);
  }

  private int nearestNode(long number) {
    return (int) Math.max(0, Math.min(number, nodeCount - 1));
  }

  /** Removes the values that name no node. Returns false if that leaves a variable none. */
  boolean confine(Store store) {
    if (store.get(confinedCell) != 0) {
      return true;
    }
    for (int from = 0; from < variables.length; from++) {
      if (!store.atLeast(variables[from], -offsets[from])
          || !store.atMost(variables[from], nodeCount - 1 - offsets[from])) {
        return false;
      }
    }
    store.set(confinedCell, 1);
    return true;
  }

  int first(Store store, int from) {
    return (int) (store.min(variables[from]) + offsets[from]);
  }

  /** Returns the next node after {@code to}, which is or was an end of an arc, or {@link #END}. */
  int next(Store store, int from, int to) {
    int value = store.next(variables[from], (int) (to - offsets[from]));
    return value == Integer.MAX_VALUE ? END : (int) (value + offsets[from]);
  }

  /** Returns the ends of the arcs among the 64 nodes from {@code firstNode}, as a set. */
  long window(Store store, int from, int firstNode) {
    return store.window(variables[from], firstNode - offsets[from]);
  }

  int degree(Store store, int from) {
    return (int) store.size(variables[from]);
  }

  boolean isFixed(Store store, int from) {
    return store.isFixed(variables[from]);
  }

  boolean has(Store store, int from, int to) {
    return store.contains(variables[from], to - offsets[from]);
  }

  boolean remove(Store store, int from, int to) {
    return store.remove(variables[from], to - offsets[from]);
  }

  boolean fix(Store store, int from, int to) {
    return store.fix(variables[from], to - offsets[from]);
  }

  boolean had(Past past, int from, int to) {
    return past.contains(variables[from], to - offsets[from]);
  }

  /** Returns the node that a position was fixed to, or -1. */
  int onlyEnd(Past past, int from) {
    long to = past.min(variables[from]) + offsets[from];
    return to >= 0 && to < nodeCount && past.isFixed(variables[from]) ? (int) to : -1;
  }

  void citeLacks(Reason reason, int from, int to) {
    reason.citeLacks(variables[from], to - offsets[from]);
  }
}
