package dev.csp.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.problem.GraphView.Edge;
import dev.csp.problem.GraphView.Vertex;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewTest {
  @Test
  void aGridAlignsItsCellsAndRulesItsBlocks() {
    assertThat(GridView.of(3, 4, (row, column) -> 4 * row + column).withBlocks(2, 2).text())
        .isEqualTo(" 0  1 |  2  3\n 4  5 |  6  7\n------+------\n 8  9 | 10 11");
  }

  @Test
  void aGraphListsItsColourClasses() {
    List<Vertex> vertices = List.of(new Vertex("a", 2), new Vertex("b", 0), new Vertex("c", 2));
    assertThat(GraphView.of(vertices, List.of(new Edge(0, 1))).text())
        .isEqualTo("uncoloured: b\ncolour 2: a, c");
  }

  @Test
  void anyProblemShowsItsDomains() {
    Model model = new Model();
    IntVar x = model.intVar("x", 1, 4);
    model.variable("pet", List.of("cat", "dog"));
    Problem problem = () -> model;

    assertThat(problem.view(PartialAssignment.empty().with(x, 3)).text())
        .isEqualTo("x = 3\npet in {cat, dog}");
  }
}
