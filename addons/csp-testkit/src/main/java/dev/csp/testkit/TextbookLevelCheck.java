package dev.csp.testkit;

import com.google.common.primitives.Ints;
import dev.csp.search.Propagation;
import dev.csp.solver.Solver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Solves a case as a user would, at one of the two textbook propagation levels. */
final class TextbookLevelCheck {
  private static final List<Propagation> LEVELS =
      List.of(Propagation.BACKTRACKING, Propagation.FORWARD_CHECKING);
  static final int COUNT = LEVELS.size();

  private TextbookLevelCheck() {}

  static void check(int index, Case tried, Subproblem subproblem, SearchLog log) {
    Propagation level = LEVELS.get(index);
    subproblem.opening().forEach(log::decide);
    Set<List<Integer>> missing = new LinkedHashSet<>();
    subproblem.solutions().forEach(tuple -> missing.add(Ints.asList(tuple)));
    Solver.builder()
        .propagation(level)
        .noPlugins()
        .build()
        .prepare(tried.model)
        .assuming(subproblem.opening())
        .solutions()
        .map(solution -> solution.values(tried.variables))
        .forEach(
            found -> {
              if (!missing.remove(found)) {
                int[] tuple = Ints.toArray(found);
                throw log.fault(
                    tried.accepts(tuple) ? Fault.Kind.REPEATED : Fault.Kind.INVENTED,
                    "the level " + level + " gave " + log.show(tuple));
              }
            });
    if (!missing.isEmpty()) {
      String tuple = log.show(Ints.toArray(missing.iterator().next()));
      throw log.fault(Fault.Kind.LOST, "the level " + level + " missed " + tuple);
    }
  }
}
