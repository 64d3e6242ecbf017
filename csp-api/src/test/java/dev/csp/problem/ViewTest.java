package dev.csp.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.model.Var;
import dev.csp.problem.GraphView.Edge;
import dev.csp.problem.GraphView.Vertex;
import dev.csp.search.Branching;
import dev.csp.search.Strategy;
import java.util.List;
import java.util.stream.Stream;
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

  @Test
  void aProblemKeepsThePartsThatAreNotReplaced() {
    Model model = new Model();
    Question question = Question.count();
    Strategy strategy = Strategy.open().withBranching(Branching.SPLIT);
    View view = View.lines(List.of(1, 2), number -> "line " + number);
    Problem plain = Problem.of(model);

    assertThat(
            List.of(
                plain.withQuestion(question).withStrategy(strategy).withView(state -> view),
                plain.withView(state -> view).withStrategy(strategy).withQuestion(question)))
        .allSatisfy(
            problem -> {
              assertThat(problem.model()).isSameAs(model);
              assertThat(problem.question()).isSameAs(question);
              assertThat(problem.strategy()).isSameAs(strategy);
              assertThat(problem.view(PartialAssignment.empty()).text())
                  .isEqualTo("line 1\nline 2");
            });
  }

  @Test
  void aPartialStateShowsWhatItKnows() {
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 4);
    IntVar y = model.intVar("y", 0, 4);
    Var<String> pet = model.variable("pet", List.of("cat", "dog"));
    Assignment state = PartialAssignment.empty().with(x, 3).with(pet, "dog");

    assertThat(Stream.of(x, x.plus(1), pet, y, x.plus(y), x.div(x.minus(3))).map(state::label))
        .containsExactly("3", "4", "dog", "?", "?", "?");
    assertThat(Stream.of(x.eq(3), x.eq(2), y.eq(3), y.ne(3)).map(state::isKnownTrue))
        .containsExactly(true, false, false, false);
  }

  @Test
  void aCellMayHaveNoVariable() {
    IntVar white = new Model().intVar("white", 1, 9);
    GridView view =
        GridView.of(1, 2, (row, column) -> column == 0 ? "#" : "?")
            .withVariables((row, column) -> column == 0 ? null : white, String::valueOf);

    assertThat(view.variable(0, 0)).isEmpty();
    assertThat(view.variable(0, 1)).contains(white);
  }
}
