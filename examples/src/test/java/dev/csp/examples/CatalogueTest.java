package dev.csp.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.problem.Problem;
import dev.csp.search.Solution;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void everyExampleShowsAnyPartialState() {
    Random random = new Random(1);
    for (Example example : Catalogue.all()) {
      Problem problem = example.problem();
      Solution solution =
          Solver.builder().solutionLimit(1).build().solve(problem).solution().orElseThrow();
      String whole = problem.view(solution).text();
      assertThat(whole).as(example.name()).isNotBlank().doesNotContain("?");
      assertThat(problem.view(PartialAssignment.empty()).text())
          .as(example.name())
          .isNotEqualTo(whole);
      List<IntVar> half = solution.variables().stream().filter(x -> random.nextBoolean()).toList();
      assertThat(problem.view(PartialAssignment.of(half, solution)).text())
          .as(example.name())
          .doesNotEndWith("\n");
    }
  }
}
