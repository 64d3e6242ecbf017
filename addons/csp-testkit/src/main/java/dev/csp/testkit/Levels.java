package dev.csp.testkit;

import com.google.common.primitives.Ints;
import dev.csp.search.Propagation;
import dev.csp.solver.Solver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Solves a case as a user would, at one of the two textbook propagation levels. */
final class Levels {
  private static final List<Propagation> LEVELS =
      List.of(Propagation.BACKTRACKING, Propagation.FORWARD_CHECKING);
  static final int COUNT = LEVELS.size();

  private Levels() {}

  static void check(int index, Case tried, Box box, Journal journal) {
    Propagation level = LEVELS.get(index);
    box.opening().forEach(journal::decide);
    Set<List<Integer>> missing = new LinkedHashSet<>();
    box.solutions().forEach(tuple -> missing.add(Ints.asList(tuple)));
    Solver.builder()
        .propagation(level)
        .noPlugins()
        .build()
        .prepare(tried.model)
        .assuming(box.opening())
        .solutions()
        .map(solution -> solution.values(tried.variables))
        .forEach(
            found -> {
              if (!missing.remove(found)) {
                int[] tuple = Ints.toArray(found);
                throw journal.fault(
                    tried.accepts(tuple) ? Fault.Kind.REPEATED : Fault.Kind.INVENTED,
                    "the level " + level + " gave " + journal.show(tuple));
              }
            });
    if (!missing.isEmpty()) {
      String tuple = journal.show(Ints.toArray(missing.iterator().next()));
      throw journal.fault(Fault.Kind.LOST, "the level " + level + " missed " + tuple);
    }
  }
}
