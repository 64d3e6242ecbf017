package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.Graph;
import com.google.common.graph.MutableGraph;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BruteForceTest {
  static Stream<Solver> solvers() {
    return Stream.of(
        Solver.standard(),
        Solver.builder().variableOrder(VariableOrders.mostConstrainedThenDegree()).build(),
        Solver.builder().valueOrder(ValueOrders.descending()).branching(Branching.SPLIT).build(),
        Solver.builder()
            .propagation(Propagation.BACKTRACKING)
            .variableOrder(VariableOrders.input())
            .build(),
        Solver.builder()
            .propagation(Propagation.FORWARD_CHECKING)
            .valueOrder(ValueOrders.random())
            .branching(Branching.EACH_VALUE)
            .build());
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void answersAllThreeQuestions(Solver solver) {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      Graph<Integer> graph = SampleGraphs.random(random.nextInt(8), random.nextDouble(), random);
      Colouring<Integer> colouring = Colouring.of(graph);
      int fewest = SampleGraphs.chromaticNumber(graph);
      assertOptimal(graph, colouring.fewestColours(solver), fewest);
      for (int k = 0; k <= 5; k++) {
        ColouringCount count = colouring.count(k, solver);
        assertThat(count.value()).isEqualTo(SampleGraphs.bruteForce(graph, k, Long.MAX_VALUE));
        assertThat(count.status()).isEqualTo(k < fewest ? Status.UNSATISFIABLE : Status.SOLVED);
        ColouringResult<Integer> result = colouring.solve(k, solver);
        assertThat(result.status()).isEqualTo(count.status());
        assertThat(result.lowerBound()).isLessThanOrEqualTo(fewest);
        if (k >= fewest) {
          SampleGraphs.assertProper(graph, result);
          assertThat(result.colours().orElseThrow()).isLessThanOrEqualTo(k);
        }
      }
    }
  }

  @Test
  void findsTheFewestColoursWhereHeuristicsAreNotEnough() {
    Random random = new Random(2);
    int searched = 0;
    for (int round = 0; round < 200; round++) {
      Graph<Integer> graph = SampleGraphs.random(11 + random.nextInt(5), 0.4, random);
      ColouringResult<Integer> result = Colouring.of(graph).fewestColours(Solver.standard());
      assertOptimal(graph, result, SampleGraphs.chromaticNumber(graph));
      searched += result.statistics().decisions() + result.statistics().failures() > 0 ? 1 : 0;
    }
    assertThat(searched).isGreaterThan(10);
  }

  @Test
  void aCountCutShortIsALowerBound() {
    Random random = new Random(3);
    int cutShort = 0;
    for (int round = 0; round < 30; round++) {
      MutableGraph<Integer> graph = SampleGraphs.random(5, 0.6, random);
      SampleGraphs.graph(10).nodes().forEach(graph::addNode);
      SampleGraphs.random(5, 0.6, random)
          .edges()
          .forEach(e -> graph.putEdge(e.nodeU() + 5, e.nodeV() + 5));
      int k = 3 + random.nextInt(2);
      BigInteger all = BigInteger.valueOf(SampleGraphs.bruteForce(graph, k, Long.MAX_VALUE));
      for (int nodes = 0; nodes < 12; nodes++) {
        ColouringCount count =
            Colouring.of(graph).count(k, Solver.builder().nodeLimit(nodes).build());
        assertThat(count.statistics().decisions()).isLessThanOrEqualTo(nodes);
        assertThat(count.value()).isBetween(count.isComplete() ? all : BigInteger.ZERO, all);
        cutShort += count.isComplete() ? 0 : 1;
      }
    }
    assertThat(cutShort).isGreaterThan(50);
  }

  @Test
  void theProblemsHaveTheSameAnswers() {
    Random random = new Random(4);
    for (int round = 0; round < 100; round++) {
      Graph<Integer> graph = SampleGraphs.random(random.nextInt(8), random.nextDouble(), random);
      int k = random.nextInt(5);
      assertThat(Solver.standard().count(Colouring.of(graph).countingProblem(k).model()).value())
          .isEqualTo(SampleGraphs.bruteForce(graph, k, Long.MAX_VALUE));
      ColouringProblem<Integer> fewest = Colouring.of(graph).fewestColoursProblem();
      Result best =
          Solver.standard().minimize(fewest.model(), fewest.question().objective().orElseThrow());
      assertThat(best.objective()).hasValue(SampleGraphs.chromaticNumber(graph));
    }
  }

  private static void assertOptimal(Graph<Integer> graph, ColouringResult<Integer> result, int k) {
    SampleGraphs.assertProper(graph, result);
    assertThat(result.status()).isEqualTo(Status.OPTIMAL);
    assertThat(result.isComplete()).isTrue();
    assertThat(result.colours()).hasValue(k);
    assertThat(result.lowerBound()).isEqualTo(k);
  }
}
