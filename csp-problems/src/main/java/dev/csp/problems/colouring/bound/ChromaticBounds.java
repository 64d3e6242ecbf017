package dev.csp.problems.colouring.bound;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.Colours;

/** What is known about the fewest colours for a graph: the best colouring, and a lower bound. */
public final class ChromaticBounds {
  private int[] best;
  private int upper;
  private int lower;

  /** Starts from what linear time can tell, which no limit is allowed to prevent. */
  public ChromaticBounds(Adjacency graph) {
    best = Colours.firstFit(graph);
    upper = Colours.highest(best);
    lower = graph.plainLowerBound();
  }

  public int[] best() {
    return best;
  }

  public int upper() {
    return upper;
  }

  public int lower() {
    return lower;
  }

  public boolean meet() {
    return lower == upper;
  }

  /** Returns whether it is known if {@code colours} are enough. */
  public boolean settle(int colours) {
    return colours >= upper || colours < lower;
  }

  /** Keeps a colouring unless it is worse than the best. */
  public void offer(int[] colouring) {
    int[] compact = Colours.withoutGaps(colouring);
    int used = Colours.highest(compact);
    if (used <= upper) {
      best = compact;
      upper = used;
    }
  }

  public void needs(int colours) {
    lower = Math.max(lower, colours);
  }
}
