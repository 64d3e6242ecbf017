package dev.csp.problems.colouring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * Closes the gap between the {@link Bounds} from both ends, in rounds of growing length. Local
 * search tries for one colour fewer than the best. The shared search and the stronger bounds work
 * at the lower bound, where a refutation is easiest and a colouring is the last one needed.
 */
final class ReducedSearch {
  private static final long FIRST_STEPS = 1 << 20;
  private static final long FIRST_STEPS_PER_EDGE = 20;
  private static final long MOST_STEPS = 1L << 56;
  private static final int GROWTH = 2;

  private final Adjacency graph;
  private final Bounds bounds;
  private final Budget budget;
  private final List<Trial> trials = new ArrayList<>();

  /** The numbers of colours that are in question. */
  private int least;

  private int most = Integer.MAX_VALUE;
  private long improvementsLeft = Long.MAX_VALUE;

  /** Starts by tightening the bounds as far as is possible without search. */
  ReducedSearch(Adjacency graph, Bounds bounds, Budget budget) {
    this.graph = graph;
    this.bounds = bounds;
    this.budget = budget;
    if (!bounds.meet()) {
      bounds.offer(Dsatur.colour(graph, budget));
      bounds.needs(Math.min(3, bounds.upper()));
    }
    if (!bounds.meet()) {
      bounds.needs(CliqueFinder.find(graph, bounds.upper(), budget).length);
    }
  }

  /** Returns the bounds that need no search. */
  static Bounds estimate(Adjacency graph) {
    return new ReducedSearch(graph, new Bounds(graph), Budget.unlimited()).bounds;
  }

  /** Moves one of the bounds so that they settle whether {@code k} colours are enough. */
  void decide(int k) {
    least = k;
    most = k;
    narrow();
  }

  /**
   * Makes the bounds meet, or stops at so many colourings, of which the greedy one is the first.
   */
  void minimise(long colourings) {
    improvementsLeft = colourings - 1;
    narrow();
  }

  private void narrow() {
    long first = FIRST_STEPS + FIRST_STEPS_PER_EDGE * graph.edgeCount();
    for (long steps = first; isOpen(); steps = Math.min(MOST_STEPS, GROWTH * steps)) {
      // A wide gap is seldom closed from below.
      long proving = steps / Math.min(4, highest() - lowest() + 1);
      repeat(this::highest, Piece::searchLocally, steps);
      repeat(this::lowest, Piece::searchExactly, proving);
      repeat(this::lowest, Piece::bound, proving / 2);
    }
  }

  /** Applies a method for as long as it succeeds. */
  private void repeat(IntSupplier colours, Trial.Method method, long steps) {
    boolean settled = true;
    while (settled && isOpen()) {
      int before = bounds.upper();
      settled = trial(colours.getAsInt()).advance(method, steps);
      improvementsLeft -= bounds.upper() < before ? 1 : 0;
    }
  }

  private Trial trial(int k) {
    trials.removeIf(trial -> bounds.settle(trial.k));
    for (Trial trial : trials) {
      if (trial.k == k) {
        return trial;
      }
    }
    Trial trial = new Trial(graph, k, bounds, budget);
    trials.add(trial);
    return trial;
  }

  private boolean isOpen() {
    return lowest() <= highest() && improvementsLeft > 0;
  }

  private int lowest() {
    return Math.max(least, bounds.lower());
  }

  private int highest() {
    return Math.min(most, bounds.upper() - 1);
  }
}
