package dev.csp.constraints;

import dev.csp.model.IntExpr;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each term is the node after its own, counting from 0, and together they form one tour. */
public final class Circuit extends Global {
  private final boolean visitsAll;

  Circuit(List<? extends IntExpr> next, boolean visitsAll) {
    super(next);
    this.visitsAll = visitsAll;
  }

  /** Returns false for a subcircuit, in which any nodes may stay out by pointing to themselves. */
  public boolean visitsAll() {
    return visitsAll;
  }

  @Override
  boolean holds(long[] next) {
    int n = next.length;
    if (Arrays.stream(next).anyMatch(node -> node < 0 || node >= n)) {
      return false;
    }
    int[] onTour = IntStream.range(0, n).filter(node -> visitsAll || next[node] != node).toArray();
    int node = onTour.length == 0 ? 0 : onTour[0];
    for (int steps = 1; steps <= onTour.length; steps++) {
      node = (int) next[node];
      if ((node == onTour[0]) != (steps == onTour.length)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return Terms.call(visitsAll ? "circuit" : "subcircuit", terms());
  }
}
