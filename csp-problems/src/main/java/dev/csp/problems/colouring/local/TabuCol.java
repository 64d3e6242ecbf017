package dev.csp.problems.colouring.local;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.limit.SeededMeter;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The tabu search TabuCol (Hertz and de Werra 1987). Every vertex has one of k colours, and each
 * move recolours a vertex so as to leave the fewest clashing edges, but may not undo a recent move.
 */
final class TabuCol {
  /** A colour for every vertex, and the number of edges whose ends have the same one. */
  @SuppressWarnings("ArrayRecordComponent") // Outcomes are compared only by their clashes.
  record Outcome(int[] colours, long clashes) {}

  private static final int TENURE_SPREAD = 10;
  private static final double TENURE_PER_CLASHING_VERTEX = 0.6;

  private final Adjacency graph;
  private final int k;
  private final SplittableRandom random;
  private final SeededMeter meter;

  /** For each {@link #cell}, how many of the vertex's neighbours have the colour. */
  private final int[] nearby;

  /** For each {@link #cell}, the first move at which the vertex may take the colour again. */
  private final int[] freeAt;

  /** The cells of the equally good moves. */
  private final int[] ties;

  private final int[] colours;
  private final int[] clashing;
  private final int[] placeInClashing;
  private int clashingCount;
  private long clashes;
  private int moves;
  private final int[] best;
  private long fewestClashes;

  TabuCol(Adjacency graph, int k, SplittableRandom random, SeededMeter meter) {
    this.graph = graph;
    this.k = k;
    this.random = random;
    this.meter = meter;
    nearby = new int[Math.multiplyExact(graph.size(), k)];
    freeAt = new int[nearby.length];
    ties = new int[graph.size()];
    colours = new int[graph.size()];
    clashing = new int[graph.size()];
    placeInClashing = new int[graph.size()];
    best = new int[graph.size()];
  }

  /** Starts afresh. An uncoloured vertex takes any colour. */
  void startFrom(int[] start) {
    Arrays.fill(nearby, 0);
    Arrays.fill(freeAt, 0);
    Arrays.setAll(colours, vertex -> start[vertex] > 0 ? start[vertex] : 1 + random.nextInt(k));
    for (int vertex = 0; vertex < colours.length; vertex++) {
      for (int neighbour : graph.neighbours(vertex)) {
        nearby[cell(vertex, colours[neighbour])]++;
      }
      meter.spend(graph.degree(vertex));
    }
    clashingCount = 0;
    long ends = 0;
    for (int vertex = 0; vertex < colours.length; vertex++) {
      if (clashesAt(vertex) > 0) {
        ends += clashesAt(vertex);
        list(vertex);
      }
    }
    clashes = ends / 2;
    fewestClashes = clashes;
    moves = 0;
  }

  int moves() {
    return moves;
  }

  boolean isProper() {
    return clashes == 0;
  }

  /** Returns the latest of the best colourings since the start. */
  Outcome best() {
    return new Outcome((clashes == fewestClashes ? colours : best).clone(), fewestClashes);
  }

  void move() {
    moves++;
    int chosen = choose();
    meter.spend((long) clashingCount * (k + 4) + 40);
    if (chosen < 0) {
      return;
    }
    int vertex = chosen / k;
    int change = nearby[chosen] - clashesAt(vertex);
    if (change > 0 && clashes == fewestClashes) {
      System.arraycopy(colours, 0, best, 0, best.length);
      meter.spend(best.length / 8);
    }
    int tenure = random.nextInt(TENURE_SPREAD) + (int) (TENURE_PER_CLASHING_VERTEX * clashingCount);
    freeAt[cell(vertex, colours[vertex])] = moves + 1 + tenure;
    recolour(vertex, chosen % k + 1);
    clashes += change;
    fewestClashes = Math.min(fewestClashes, clashes);
  }

  /** Returns the cell of a best move, or -1. A tabu move is allowed if it would set a record. */
  private int choose() {
    long recordChange = fewestClashes - clashes;
    int bestChange = graph.size();
    int tied = 0;
    for (int i = 0; i < clashingCount; i++) {
      int first = clashing[i] * k;
      int own = cell(clashing[i], colours[clashing[i]]);
      int now = nearby[own];
      for (int cell = first; cell < first + k; cell++) {
        int change = nearby[cell] - now;
        if (change <= bestChange
            && cell != own
            && (freeAt[cell] <= moves || change < recordChange)) {
          tied = change < bestChange ? 0 : Math.min(tied, ties.length - 1);
          bestChange = change;
          ties[tied++] = cell;
        }
      }
    }
    return tied == 0 ? -1 : ties[random.nextInt(tied)];
  }

  private void recolour(int vertex, int to) {
    int from = colours[vertex];
    colours[vertex] = to;
    for (int neighbour : graph.neighbours(vertex)) {
      int left = --nearby[cell(neighbour, from)];
      int joined = ++nearby[cell(neighbour, to)];
      if (colours[neighbour] == from && left == 0) {
        unlist(neighbour);
      } else if (colours[neighbour] == to && joined == 1) {
        list(neighbour);
      }
    }
    if (clashesAt(vertex) == 0) {
      unlist(vertex);
    }
    meter.spend(2L * graph.degree(vertex));
  }

  private int cell(int vertex, int colour) {
    return vertex * k + colour - 1;
  }

  private int clashesAt(int vertex) {
    return nearby[cell(vertex, colours[vertex])];
  }

  private void list(int vertex) {
    placeInClashing[vertex] = clashingCount;
    clashing[clashingCount++] = vertex;
  }

  private void unlist(int vertex) {
    int last = clashing[--clashingCount];
    clashing[placeInClashing[vertex]] = last;
    placeInClashing[last] = placeInClashing[vertex];
  }
}
