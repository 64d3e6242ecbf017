package dev.csp.engine.filter.graph;

import com.google.common.primitives.Ints;
import dev.csp.engine.reason.Reason;

/** Explains why some arcs hold no tour: a cycle closes too soon, or a part is cut off. */
final class CircuitExplainer {
  private static final int NONE = -1;

  private final Arcs arcs;
  private final boolean visitsAll;
  private final boolean[] inside;
  private final int[] members;
  private int size;

  CircuitExplainer(Arcs arcs, boolean visitsAll) {
    this.arcs = arcs;
    this.visitsAll = visitsAll;
    this.inside = new boolean[arcs.nodeCount];
    this.members = new int[arcs.nodeCount];
  }

  boolean explain(Reason reason) {
    int pivot = Ints.indexOf(arcs.variables, reason.pivot());
    if (pivot != NONE && (explainCycle(reason, pivot) || explainCut(reason, pivot))) {
      return true;
    }
    for (int node = 0; node < inside.length; node++) {
      if (explainCycle(reason, node)) {
        return true;
      }
    }
    int start = requiredOutside(reason, 0);
    return start != NONE && explainCut(reason, start);
  }

  private boolean explainCycle(Reason reason, int start) {
    clear();
    int node = start;
    // A cycle is found from its first node, which keeps the walks from all the nodes short.
    boolean anyOrder = arcs.variables[start] == reason.pivot();
    while (node != NONE && !inside[node] && (anyOrder || node >= start)) {
      add(node);
      node = arcs.onlyEnd(reason, node);
    }
    reason.spend(size);
    int outside = node == start && (visitsAll || size > 1) ? requiredOutside(reason, size) : NONE;
    if (outside == NONE) {
      return false;
    }
    for (int i = 0; i < size; i++) {
      reason.citeDomain(arcs.variables[members[i]]);
    }
    citeRequired(reason, outside);
    return true;
  }

  private boolean explainCut(Reason reason, int start) {
    return isRequired(reason, start)
        && (explainCut(reason, start, true) || explainCut(reason, start, false));
  }

  /** Looks for nodes that {@code start} cannot reach, or else that cannot reach it. */
  private boolean explainCut(Reason reason, int start, boolean forwards) {
    clear();
    add(start);
    for (int i = 0; i < size && size < inside.length; i++) {
      reason.spend(inside.length);
      for (int other = 0; other < inside.length; other++) {
        if (!inside[other]
            && (forwards
                ? arcs.had(reason, members[i], other)
                : arcs.had(reason, other, members[i]))) {
          add(other);
        }
      }
    }
    int outside = requiredOutside(reason, size);
    if (outside == NONE) {
      return false;
    }
    for (int from = 0; from < inside.length; from++) {
      for (int to = 0; to < inside.length && inside[from] == forwards; to++) {
        if (inside[to] != forwards) {
          arcs.citeLacks(reason, from, to);
        }
      }
    }
    citeRequired(reason, start);
    citeRequired(reason, outside);
    return true;
  }

  /** Returns a node that must be visited, other than the members if there are any to leave out. */
  private int requiredOutside(Reason reason, int leftOut) {
    for (int node = 0; node < inside.length; node++) {
      if ((leftOut == 0 || !inside[node]) && isRequired(reason, node)) {
        return node;
      }
    }
    return NONE;
  }

  private boolean isRequired(Reason reason, int node) {
    return visitsAll || !arcs.had(reason, node, node);
  }

  private void citeRequired(Reason reason, int node) {
    if (!visitsAll) {
      arcs.citeLacks(reason, node, node);
    }
  }

  private void add(int node) {
    inside[node] = true;
    members[size++] = node;
  }

  private void clear() {
    while (size > 0) {
      inside[members[--size]] = false;
    }
  }
}
