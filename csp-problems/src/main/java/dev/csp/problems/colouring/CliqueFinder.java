package dev.csp.problems.colouring;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds a large clique by branch and bound among each vertex's later neighbours in a peeling. Its
 * effort is counted in steps, not time, so that runs repeat; on most graphs it is enough to find a
 * largest clique.
 */
final class CliqueFinder {
  private static final long STEPS_PER_EDGE = 50;
  private static final long STEPS_PER_EDGE_IF_SMALL = 2_000;
  private static final long MOST_STEPS_IF_SMALL = 10_000_000;
  private static final long LEAST_STEPS_PER_VERTEX = 50_000;

  private final Budget budget;
  private final int[][] later;

  /** Each vertex's position in {@link #candidates}, or -1. */
  private final int[] slot;

  private final int[] current;
  private int[] best = {};
  private int[] candidates = {};
  private BitSet[] joined = {};
  private long steps;
  private long giveUpAt;

  private CliqueFinder(int size, Peeling peeling, Budget budget) {
    this.budget = budget;
    later = new int[size][];
    Arrays.setAll(later, peeling::laterNeighbours);
    slot = new int[size];
    Arrays.fill(slot, -1);
    current = new int[size];
  }

  /** Returns a clique, and looks no further once it has {@code enough} vertices. */
  static int[] find(Adjacency graph, Peeling peeling, int enough, Budget budget) {
    CliqueFinder finder = new CliqueFinder(graph.size(), peeling, budget);
    finder.best = greedy(graph, peeling);
    long allowed =
        STEPS_PER_EDGE * graph.edgeCount()
            + Math.min(STEPS_PER_EDGE_IF_SMALL * graph.edgeCount(), MOST_STEPS_IF_SMALL);
    for (int left = graph.size(); left > 0; left--) {
      if (finder.best.length >= enough || finder.steps > allowed) {
        break;
      }
      long share = Math.max(LEAST_STEPS_PER_VERTEX, (allowed - finder.steps) / left);
      finder.searchFrom(peeling.vertexAt(left - 1), share);
    }
    return finder.best;
  }

  private static int[] greedy(Adjacency graph, Peeling peeling) {
    int[] members = new int[graph.size()];
    int[] membersNearby = new int[graph.size()];
    int count = 0;
    for (int index = graph.size() - 1; index >= 0; index--) {
      int vertex = peeling.vertexAt(index);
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
    candidates = later[first];
    if (candidates.length < best.length) {
      return;
    }
    joined = new BitSet[candidates.length];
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
      spend(later[candidates[i]].length / 4);
    }
    for (int candidate : candidates) {
      slot[candidate] = -1;
    }
    BitSet all = new BitSet();
    all.set(0, candidates.length);
    current[0] = first;
    giveUpAt = steps + share;
    extend(1, all);
  }

  /** A clique takes at most one vertex from each class of a greedy colouring of {@code open}. */
  private void extend(int size, BitSet open) {
    if (size > best.length) {
      best = Arrays.copyOf(current, size);
    }
    int[] byClass = new int[open.cardinality()];
    int[] classes = new int[byClass.length];
    BitSet unplaced = (BitSet) open.clone();
    BitSet fitting = new BitSet(candidates.length);
    for (int count = 0, colour = 1; count < byClass.length; colour++) {
      fitting.or(unplaced);
      for (int i = fitting.nextSetBit(0); i >= 0; i = fitting.nextSetBit(i)) {
        fitting.clear(i);
        fitting.andNot(joined[i]);
        unplaced.clear(i);
        byClass[count] = i;
        classes[count++] = colour;
      }
    }
    spend(byClass.length * (1L + candidates.length / 256));
    for (int i = byClass.length - 1; i >= 0; i--) {
      if (size + classes[i] <= best.length || steps > giveUpAt) {
        return;
      }
      BitSet next = (BitSet) open.clone();
      next.and(joined[byClass[i]]);
      current[size] = candidates[byClass[i]];
      extend(size + 1, next);
      open.clear(byClass[i]);
    }
  }

  private void spend(long work) {
    steps += work + 1;
    budget.spend(work);
  }
}
