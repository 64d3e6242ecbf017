package dev.csp.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;

/**
 * What several searches of one whole tree have found between them. Solutions are remembered so as
 * not to be given twice, which suits only a caller who wants very few.
 */
final class Findings {
  private final boolean improving;
  private final List<IntVar> distinctOn;
  private final List<int[]> given = new ArrayList<>();
  private volatile long bestCost = Long.MAX_VALUE;

  Findings(Job job) {
    this.improving = job.cost() != null;
    this.distinctOn = requireNonNullElse(job.query().distinctOn(), job.variables());
  }

  /** Notes the solution that {@code search} is at, and returns whether it is new, or the best. */
  boolean add(SearchSource search) {
    if (!improving) {
      int[] values = search.values();
      return given.stream().noneMatch(old -> agree(old, values)) && given.add(values);
    }
    long cost = search.cost();
    if (cost >= bestCost) {
      return false;
    }
    bestCost = cost;
    return true;
  }

  /** Returns the number of solutions remembered. Improvements are not. */
  int size() {
    return given.size();
  }

  private boolean agree(int[] first, int[] second) {
    return distinctOn.stream().allMatch(x -> first[x.index()] == second[x.index()]);
  }

  /** Has {@code search} look only for what would beat the best so far. Any thread may call this. */
  void tighten(SearchSource search) {
    if (bestCost != Long.MAX_VALUE) {
      search.requireCostBelow(bestCost);
    }
  }
}
