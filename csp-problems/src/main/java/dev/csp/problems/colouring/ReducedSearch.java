package dev.csp.problems.colouring;

import dev.csp.problems.colouring.graph.Adjacency;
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
    boolean evictionLeads = true;
    long first = FIRST_STEPS + FIRST_STEPS_PER_EDGE * graph.edgeCount();
    for (long steps = first; isOpen(); steps = Math.min(MOST_STEPS, GROWTH * steps)) {
      long gap = Math.min(4, highest() - lowest() + 1);
      // The local search that last succeeded has three times the other's share.
      evictionLeads |= repeat(this::highest, Piece::evict, steps / 4 * (evictionLeads ? 3 : 1));
      evictionLeads &= !repeat(this::highest, Piece::evolve, steps / 4 * (evictionLeads ? 1 : 3));
      // A wide gap is seldom closed from below, least of all by search.
      repeat(this::lowest, Piece::searchExactly, steps / (gap * gap));
      repeat(this::lowest, Piece::bound, steps / (2 * gap));
    }
  }

  /** Applies a method for as long as it succeeds, and returns whether it ever did. */
  private boolean repeat(IntSupplier colours, Trial.Method method, long steps) {
    boolean succeeded = false;
    int upper = bounds.upper();
    while (isOpen() && trial(colours.getAsInt()).advance(method, steps)) {
      succeeded = true;
      improvementsLeft -= bounds.upper() < upper ? 1 : 0;
      upper = bounds.upper();
    }
    return succeeded;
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
