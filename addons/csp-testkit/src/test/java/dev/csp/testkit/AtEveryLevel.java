package dev.csp.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.search.Propagation;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.stream.Stream;

/** A model for each test, to be solved at all three propagation levels. */
abstract class AtEveryLevel {
  static final List<Solver> SOLVERS =
      Stream.of(Propagation.FULL, Propagation.FORWARD_CHECKING, Propagation.BACKTRACKING)
          .map(level -> Solver.builder().propagation(level).build())
          .toList();

  final Model model = new Model();

  /**
   * Returns the solutions with {@code extra} added, once every level has listed and counted them.
   */
  List<List<Integer>> solutions(Constraint... extra) {
    Model extended = model.copy();
    Stream.of(extra).forEach(extended::add);
    List<List<Integer>> first = list(SOLVERS.get(0), extended);
    assertThat(first).doesNotHaveDuplicates();
    for (Solver solver : SOLVERS) {
      assertThat(list(solver, extended)).containsExactlyInAnyOrderElementsOf(first);
      assertThat(solver.count(extended).value()).isEqualTo(first.size());
    }
    return first;
  }

  private static List<List<Integer>> list(Solver solver, Model model) {
    return solver.solutions(model).map(solution -> solution.values(model.variables())).toList();
  }
}
