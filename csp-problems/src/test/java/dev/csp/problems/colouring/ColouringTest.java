package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.csp.model.PartialAssignment;
import dev.csp.problem.GraphView;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import dev.csp.solver.VariableOrders;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ColouringTest {
  private static final Solver STANDARD = Solver.standard();
  private static final Solver CHOSEN =
      Solver.builder().variableOrder(VariableOrders.input()).build();
  private static final Graph<Integer> PENTAGON =
      SampleGraphs.graph(5, 0, 1, 1, 2, 2, 3, 3, 4, 4, 0);
  private static final Graph<Integer> HARD = SampleGraphs.random(90, 0.5, new Random(1));

  @Test
  void aSelfLoopLeavesNoColouring() {
    MutableGraph<Integer> graph = SampleGraphs.graph(4, 0, 1, 1, 2, 2, 3);
    Colouring<Integer> before = Colouring.of(graph);
    graph.putEdge(2, 2);
    Colouring<Integer> looped = Colouring.of(graph);
    for (Solver solver : List.of(STANDARD, CHOSEN)) {
      assertThat(before.count(3, solver).value()).isEqualTo(24);
      assertThat(looped.count(3, solver).value()).isZero();
      assertThat(looped.solve(3, solver).status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(looped.fewestColours(solver).status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(solver.count(looped.problem(3).model()).value()).isZero();
    }
  }

  @Test
  void isolatedVerticesOfAFileCount() throws IOException {
    Reader text = new StringReader("c demo\np edge 5 3\ne 1 2\ne 2 3\ne 1 3\n");
    Colouring<String> colouring = Colouring.of(GraphFile.read(text, "demo").graph());
    assertThat(colouring.count(3, STANDARD)).hasToString("54 colourings");
    assertThat(colouring.fewestColours(STANDARD).colours()).hasValue(3);
  }

  @Test
  void directionIsIgnored() {
    MutableGraph<String> graph = GraphBuilder.directed().build();
    graph.putEdge("a", "b");
    graph.putEdge("b", "a");
    graph.putEdge("c", "b");
    assertThat(Colouring.of(graph).count(3, STANDARD).value()).isEqualTo(12);
    assertThat(Colouring.of(graph).solve(2, STANDARD).view().orElseThrow().text())
        .isEqualTo("colour 1: a, c\ncolour 2: b");
  }

  @Test
  void twoBillionColoursCostNothing() {
    int k = Integer.MAX_VALUE;
    BigInteger less = BigInteger.valueOf(k - 1);
    assertThat(Colouring.of(PENTAGON).count(k, STANDARD).value())
        .isEqualTo(less.pow(5).subtract(less));
    SampleGraphs.assertProper(PENTAGON, Colouring.of(PENTAGON).solve(k, STANDARD));
    SampleGraphs.assertProper(PENTAGON, Colouring.of(PENTAGON).solve(2_000_000_000, CHOSEN));
    SampleGraphs.assertProper(PENTAGON, Colouring.of(PENTAGON).solve(k, CHOSEN));
  }

  @Test
  void countsPassALong() {
    assertThat(Colouring.of(SampleGraphs.graph(200, 0, 1)).count(3, STANDARD).value())
        .isEqualTo(BigInteger.valueOf(3).pow(199).shiftLeft(1));
  }

  @Test
  void negativeColoursAreRefused() {
    assertThatThrownBy(() -> Colouring.of(PENTAGON).solve(-1, STANDARD)).hasMessageContaining("-1");
  }

  @Test
  void everyLimitLeavesAColouring() {
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();
    for (Solver base : List.of(STANDARD, CHOSEN)) {
      assertStopped(base.toBuilder().timeLimit(Duration.ZERO).build(), Limit.TIME);
      assertStopped(base.toBuilder().nodeLimit(500).build(), Limit.NODES);
      assertStopped(base.toBuilder().cancellation(cancelled).build(), Limit.CANCELLED);
      Thread.currentThread().interrupt();
      try {
        assertStopped(base, Limit.INTERRUPTED);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
  }

  private static void assertStopped(Solver solver, Limit limit) {
    ColouringResult<Integer> result = Colouring.of(HARD).fewestColours(solver);
    SampleGraphs.assertProper(HARD, result);
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(result.stoppedBy()).contains(limit);
    assertThat(result.statistics().decisions()).isLessThanOrEqualTo(500);
    assertThat(Colouring.of(HARD).solve(13, solver).status()).isEqualTo(Status.UNKNOWN);
    assertThat(Colouring.of(HARD).count(30, solver).stoppedBy()).contains(limit);
  }

  @Test
  void aSolutionLimitCountsWholeColourings() {
    Solver solver = Solver.builder().solutionLimit(1).build();
    assertThat(Colouring.of(PENTAGON).count(3, solver)).hasToString("at least 1 colouring");
    assertThat(Colouring.of(HARD).fewestColours(solver).stoppedBy()).contains(Limit.SOLUTIONS);
  }

  @Test
  void aChosenStrategySearchesThePlainModel() {
    Colouring<Integer> colouring = Colouring.of(PENTAGON);
    assertThat(colouring.solve(3, STANDARD).statistics().decisions()).isZero();
    assertThat(colouring.solve(3, CHOSEN).statistics().decisions())
        .isPositive()
        .isEqualTo(CHOSEN.solve(colouring.problem(3).model()).statistics().decisions());
    assertThat(colouring.count(3, CHOSEN).statistics().solutions()).isEqualTo(30);
    assertThat(colouring.fewestColours(CHOSEN).statistics().decisions()).isPositive();
  }

  @Test
  void aProblemNamesItsVariablesAndShowsPartialStates() {
    ColouringProblem<Integer> problem = Colouring.of(SampleGraphs.graph(3, 0, 2)).problem(2);
    assertThat(problem.variable(2).name()).isEqualTo("2");
    assertThat(problem.model().constraints()).hasSize(1);
    GraphView view = problem.view(PartialAssignment.empty().with(problem.variable(2), 1));
    assertThat(view.text()).isEqualTo("uncoloured: 0, 1\ncolour 1: 2");
    assertThat(view.edges()).containsExactly(new GraphView.Edge(0, 2));
    assertThatThrownBy(() -> problem.variable(7)).hasMessageContaining("7 is not a vertex");
  }

  @Test
  void manyComponentsAreEachCountedAndColoured() {
    MutableGraph<Integer> graph = SampleGraphs.graph(0);
    for (int vertex = 0; vertex < 5_000; vertex++) {
      graph.putEdge(vertex, vertex / 5 * 5 + (vertex + 1) % 5);
    }
    assertThat(Colouring.of(graph).count(3, STANDARD).value())
        .isEqualTo(BigInteger.valueOf(30).pow(1_000));
    assertThat(Colouring.of(graph).fewestColours(STANDARD).lowerBound()).isEqualTo(3);
  }
}
