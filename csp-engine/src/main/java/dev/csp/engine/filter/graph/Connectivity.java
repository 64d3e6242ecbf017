package dev.csp.engine.filter.graph;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import java.util.Arrays;

/**
 * The nodes whose distinct 0/1 variables are 1 are connected. One depth-first search from a chosen
 * node finds the nodes that are out of reach, and those that alone join two chosen ones. That is
 * domain consistent.
 */
public final class Connectivity extends Filter {
  private static final int NONE = -1;
  private static final long LEFT_OUT = 0b01;
  private static final long CHOSEN = 0b10;

  private final int[][] neighbours;
  private final int[] order;

  /** The earliest place in the order that an edge from each node's subtree leads to. */
  private final int[] low;

  private final int[] parent;
  private final int[] edgesRead;
  private final boolean[] chosenInSubtree;
  private int visited;

  public Connectivity(int[] variables, int[][] neighbours) {
    super(variables);
    this.neighbours = neighbours;
    this.order = new int[variables.length];
    this.low = new int[variables.length];
    this.parent = new int[variables.length];
    this.edgesRead = new int[variables.length];
    this.chosenInSubtree = new boolean[variables.length];
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int root = 0;
    while (root < scope.length && store.word(scope[root]) != CHOSEN) {
      root++;
    }
    if (root == scope.length) {
      return true;
    }
    explore(store, root);
    for (int node = 0; node < scope.length; node++) {
      if (order[node] == NONE && !store.retain(scope[node], LEFT_OUT)) {
        return false;
      }
    }
    return true;
  }

  private void explore(Store store, int root) {
    Arrays.fill(order, NONE);
    visited = 0;
    int node = visit(store, root, NONE);
    while (node != NONE) {
      if (edgesRead[node] == neighbours[node].length) {
        node = leave(store, node);
        continue;
      }
      int other = neighbours[node][edgesRead[node]++];
      if (order[other] != NONE) {
        low[node] = Math.min(low[node], order[other]);
      } else if (store.word(scope[other]) != LEFT_OUT) {
        node = visit(store, other, node);
      }
    }
  }

  private int visit(Store store, int node, int from) {
    store.meter().spend(1 + neighbours[node].length);
    chosenInSubtree[node] = store.word(scope[node]) == CHOSEN;
    edgesRead[node] = 0;
    parent[node] = from;
    low[node] = visited;
    order[node] = visited++;
    return node;
  }

  /** Returns the node's parent, which is chosen if it cuts a chosen node off from the root. */
  private int leave(Store store, int node) {
    int above = parent[node];
    if (above != NONE) {
      low[above] = Math.min(low[above], low[node]);
      chosenInSubtree[above] |= chosenInSubtree[node];
      if (chosenInSubtree[node] && low[node] >= order[above]) {
        store.retain(scope[above], CHOSEN);
      }
    }
    return above;
  }
}
