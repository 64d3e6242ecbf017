package dev.csp.problems.colouring;

import dev.csp.problems.colouring.graph.Adjacency;

/** What is known about the fewest colours for a graph: the best colouring, and a lower bound. */
final class Bounds {
  private int[] best;
  private int upper;
  private int lower;

  /** Starts from what linear time can tell, which no limit is allowed to prevent. */
  Bounds(Adjacency graph) {
    best = Colours.firstFit(graph);
    upper = Colours.highest(best);
    lower = graph.plainLowerBound();
  }

  int[] best() {
    return best;
  }

  int upper() {
    return upper;
  }

  int lower() {
    return lower;
  }

  boolean meet() {
    return lower == upper;
  }

  /** Returns whether it is known if {@code colours} are enough. */
  boolean settle(int colours) {
    return colours >= upper || colours < lower;
  }

  /** Keeps a colouring unless it is worse than the best. */
  void offer(int[] colouring) {
    int[] compact = Colours.withoutGaps(colouring);
    int used = Colours.highest(compact);
    if (used <= upper) {
      best = compact;
      upper = used;
    }
  }

  void needs(int colours) {
    lower = Math.max(lower, colours);
  }
}
