package dev.csp.problems.colouring.bound;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.problems.colouring.limit.Slice;
import dev.csp.problems.colouring.reduce.DegeneracyOrder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds a large clique by branch and bound among each vertex's later neighbours in a {@link
 * DegeneracyOrder}. On most graphs its usual effort is enough to find a maximum clique.
 */
public final class MaxClique {
  private static final long STEPS_PER_EDGE = 200;
  private static final long STEPS_PER_EDGE_IF_SMALL = 4_000;
  private static final long MOST_STEPS_IF_SMALL = 20_000_000;
  private static final long LEAST_STEPS_PER_VERTEX = 400_000;

  private final SeededMeter meter;
  private final int[][] later;

  /** Each vertex's position among the candidates, or -1. */
  private final int[] slot;

  private int[] best = {};

  private MaxClique(int size, DegeneracyOrder order, SeededMeter meter) {
    this.meter = meter;
    later = new int[size][];
    Arrays.setAll(later, order::laterNeighbours);
    slot = new int[size];
    Arrays.fill(slot, -1);
  }

  /** Returns a clique, and looks no further once it has {@code enough} vertices. */
  public static int[] find(Adjacency graph, int enough, SeededMeter meter) {
    long steps =
        STEPS_PER_EDGE * graph.edgeCount()
            + Math.min(STEPS_PER_EDGE_IF_SMALL * graph.edgeCount(), MOST_STEPS_IF_SMALL);
    return find(graph, enough, steps, meter);
  }

  /** As the other {@code find}, with an effort of about so many steps. */
  public static int[] find(Adjacency graph, int enough, long steps, SeededMeter meter) {
    DegeneracyOrder order = new DegeneracyOrder(graph, meter);
    MaxClique finder = new MaxClique(graph.size(), order, meter);
    finder.best = greedy(graph, order);
    Slice slice = meter.slice(steps);
    for (int left = graph.size(); left > 0; left--) {
      if (finder.best.length >= enough || slice.isOver()) {
        break;
      }
      long share = Math.max(LEAST_STEPS_PER_VERTEX, (slice.end() - meter.spent()) / left);
      finder.searchFrom(order.vertexAt(left - 1), share);
    }
    return finder.best;
  }

  private static int[] greedy(Adjacency graph, DegeneracyOrder order) {
    int[] members = new int[graph.size()];
    int[] membersNearby = new int[graph.size()];
    int count = 0;
    for (int index = graph.size() - 1; index >= 0; index--) {
      int vertex = order.vertexAt(index);
      if (membersNearby[vertex] == count) {
        members[count++] = vertex;
        for (int neighbour : graph.neighbours(vertex)) {
          membersNearby[neighbour]++;
        }
      }
    }
    return Arrays.copyOf(members, count);
  }

  private void searchFrom(int first, long share) {
    int[] candidates = later[first];
    if (candidates.length < best.length) {
      return;
    }
    CliqueEnumerator.list(
        edgesAmong(candidates),
        best.length,
        meter.slice(share),
        others -> {
          best = new int[others.length + 1];
          Arrays.setAll(best, i -> i < others.length ? candidates[others[i]] : first);
          return best.length;
        });
  }

  private BitSet[] edgesAmong(int[] candidates) {
    BitSet[] joined = new BitSet[candidates.length];
    for (int i = 0; i < candidates.length; i++) {
      slot[candidates[i]] = i;
      joined[i] = new BitSet(candidates.length);
    }
    for (int i = 0; i < candidates.length; i++) {
      for (int neighbour : later[candidates[i]]) {
        if (slot[neighbour] >= 0) {
          joined[i].set(slot[neighbour]);
          joined[slot[neighbour]].set(i);
        }
      }
      meter.spend(2L * later[candidates[i]].length);
    }
    for (int candidate : candidates) {
      slot[candidate] = -1;
    }
    return joined;
  }
}
