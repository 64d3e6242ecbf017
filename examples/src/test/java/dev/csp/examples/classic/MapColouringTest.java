package dev.csp.examples.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problem.Problem;
import dev.csp.search.Solution;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapColouringTest {
  /** Every point where three countries meet, which between them take in every border. */
  private static final List<List<String>> TRIPOINTS =
      List.of(
          List.of("Argentina", "Bolivia", "Chile"),
          List.of("Argentina", "Bolivia", "Paraguay"),
          List.of("Argentina", "Brazil", "Paraguay"),
          List.of("Argentina", "Brazil", "Uruguay"),
          List.of("Bolivia", "Brazil", "Paraguay"),
          List.of("Bolivia", "Brazil", "Peru"),
          List.of("Bolivia", "Chile", "Peru"),
          List.of("Brazil", "Colombia", "Peru"),
          List.of("Brazil", "Colombia", "Venezuela"),
          List.of("Brazil", "French Guiana", "Suriname"),
          List.of("Brazil", "Guyana", "Suriname"),
          List.of("Brazil", "Guyana", "Venezuela"),
          List.of("Colombia", "Ecuador", "Peru"));

  @Test
  void neighboursDifferInEveryColouring() {
    Problem map = MapColouring.problem();
    List<Solution> colourings = Solver.standard().solutions(map.model()).toList();
    assertThat(colourings).isNotEmpty();
    for (Solution colouring : colourings) {
      List<String> lines = map.view(colouring).text().lines().toList();
      for (List<String> meeting : TRIPOINTS) {
        assertThat(lines.stream().filter(line -> meeting.stream().anyMatch(line::contains)).count())
            .isEqualTo(3);
      }
    }
  }
}
