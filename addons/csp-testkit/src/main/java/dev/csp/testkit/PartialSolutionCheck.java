package dev.csp.testkit;

import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Checks that {@code isBrokenBy} does not reject a part of a solution. */
final class PartialSolutionCheck {
  private PartialSolutionCheck() {}

  static void check(Case tried, List<int[]> solutions, Random random, SearchLog log) {
    if (solutions.isEmpty()) {
      return;
    }
    int[] solution = solutions.get(random.nextInt(solutions.size()));
    List<IntVar> order = new ArrayList<>(tried.variables);
    Collections.shuffle(order, random);
    PartialAssignment part = PartialAssignment.empty();
    for (IntVar x : order) {
      part = part.with(x, solution[x.index()]);
      if (!tried.model.check(part).isEmpty()) {
        throw log.fault(
            Fault.Kind.LOST,
            "isBrokenBy rejects " + part + ", a part of the solution " + log.show(solution));
      }
    }
  }
}
