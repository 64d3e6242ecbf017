package dev.csp.problems.colouring.bound;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.graph.Graph;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.csp.problems.colouring.SampleGraphs;
import dev.csp.problems.colouring.exact.ComponentSolver;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.Colours;
import dev.csp.problems.colouring.limit.SeededMeter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LowerBoundsTest {
  private static final long PLENTY = 1L << 40;

  private final Random random = new Random(1);
  private final SeededMeter meter = SeededMeter.unlimited();

  @Test
  void everyLargeCliqueIsListedOnce() {
    for (int round = 0; round < 60; round++) {
      Graph<Integer> graph = SampleGraphs.random(random.nextInt(10), random.nextDouble(), random);
      BitSet[] joined = new BitSet[graph.nodes().size()];
      for (int vertex : graph.nodes()) {
        joined[vertex] = new BitSet();
        graph.adjacentNodes(vertex).forEach(joined[vertex]::set);
      }
      List<Set<Integer>> all =
          Sets.powerSet(graph.nodes()).stream().filter(set -> isClique(graph, set)).toList();
      int least = 1 + random.nextInt(4);
      List<Set<Integer>> listed = new ArrayList<>();
      CliqueEnumerator.Visitor collect = clique -> listed.add(setOf(clique)) ? least : 0;
      assertThat(CliqueEnumerator.list(joined, least, meter.slice(PLENTY), collect)).isTrue();
      assertThat(listed)
          .containsExactlyInAnyOrderElementsOf(
              all.stream().filter(c -> c.size() >= least).toList());

      Set<Integer> largest = setOf(MaxClique.find(SampleGraphs.adjacency(graph), 10, meter));
      assertThat(all).contains(largest).allMatch(clique -> clique.size() <= largest.size());
    }
  }

  @Test
  void theMycielskianBoundIsNeverTooHigh() {
    int beyondCliques = 0;
    for (int round = 0; round < 600; round++) {
      Graph<Integer> base = SampleGraphs.random(3 + random.nextInt(3), 0.7, random);
      MutableGraph<Integer> graph =
          round % 4 == 0
              ? SampleGraphs.random(14, random.nextDouble(), random)
              : SampleGraphs.mycielskian(base, 1 + random.nextInt(2));
      for (int changes = random.nextInt(3); changes > 0; changes--) {
        int from = 1 + random.nextInt(graph.nodes().size() - 1);
        int to = random.nextInt(from);
        if (!graph.removeEdge(from, to)) {
          graph.putEdge(from, to);
        }
      }
      Adjacency edges = SampleGraphs.adjacency(SampleGraphs.shuffled(graph, random));
      int bound = MycielskiBound.bound(edges, 0, meter.slice(PLENTY));
      assertThat(bound).isLessThanOrEqualTo(SampleGraphs.chromaticNumber(graph));
      beyondCliques += bound > Math.max(3, MaxClique.find(edges, 20, meter).length) ? 1 : 0;
    }
    assertThat(beyondCliques).isGreaterThan(100);
  }

  /** The complement of a heptagon needs four colours, and so do its deeper Mycielskians. */
  @Test
  void aBaseOutsideTheTheoremGainsNoColour() {
    MutableGraph<Integer> base = SampleGraphs.graph(7);
    for (int vertex = 0; vertex < 7; vertex++) {
      base.putEdge(vertex, (vertex + 2) % 7);
      base.putEdge(vertex, (vertex + 3) % 7);
    }
    Graph<Integer> graph = SampleGraphs.mycielskian(base, 2);
    assertThat(SampleGraphs.chromaticNumber(graph))
        .isEqualTo(SampleGraphs.chromaticNumber(base))
        .isEqualTo(4);
    for (int round = 0; round < 50; round++) {
      Adjacency edges = SampleGraphs.adjacency(SampleGraphs.shuffled(graph, random));
      assertThat(MycielskiBound.bound(edges, 0, meter.slice(PLENTY))).isLessThanOrEqualTo(4);
    }
  }

  @Test
  void classSizesAreRightHoweverSoonTheyAreCutOff() {
    int coloured = 0;
    int refutedNarrowly = 0;
    int refutedWidely = 0;
    for (int round = 0; round < 400; round++) {
      int size = 4 + random.nextInt(11);
      Graph<Integer> graph = SampleGraphs.random(size, 0.4 + random.nextDouble() / 2, random);
      int fewest = SampleGraphs.chromaticNumber(graph);
      for (int k = 1; k <= fewest + 1; k++) {
        for (long steps : new long[] {1 + random.nextInt(2_000), PLENTY}) {
          Verdict verdict =
              IndependenceBound.decide(SampleGraphs.adjacency(graph), k, steps, meter);
          assertThat(verdict.needed()).isLessThanOrEqualTo(fewest);
          int[] colours = verdict.colouring();
          if (colours != null) {
            SampleGraphs.assertProper(graph, colours, k);
            coloured++;
          }
          refutedWidely += verdict.needed() > k + 1 ? 1 : 0;
          refutedNarrowly += verdict.needed() == fewest && k == fewest - 1 ? 1 : 0;
        }
      }
    }
    assertThat(List.of(coloured, refutedNarrowly, refutedWidely)).allMatch(count -> count > 50);
  }

  @Test
  void aSearchOfTheDensestPartOnlyEverRefutes() {
    int refuted = 0;
    for (int round = 0; round < 150; round++) {
      Graph<Integer> graph = SampleGraphs.random(18, 0.5, random);
      Adjacency edges = SampleGraphs.adjacency(graph);
      int fewest = SampleGraphs.chromaticNumber(graph);
      for (int k = fewest - 1; k <= fewest; k++) {
        ComponentSolver piece = new ComponentSolver(edges, k, () -> Colours.firstFit(edges), meter);
        Verdict verdict =
            piece.searchExactly(ComponentSolver.STEPS_PER_MODEL_EDGE * (edges.edgeCount() - 12));
        assertThat(verdict.colouring()).isNull();
        assertThat(verdict.needed()).isLessThanOrEqualTo(fewest);
        refuted += verdict.needed() > MaxClique.find(edges, 18, meter).length ? 1 : 0;
      }
    }
    assertThat(refuted).isGreaterThan(10);
  }

  private static boolean isClique(Graph<Integer> graph, Set<Integer> set) {
    return 2 * Graphs.inducedSubgraph(graph, set).edges().size() == set.size() * (set.size() - 1);
  }

  private static Set<Integer> setOf(int[] vertices) {
    return IntStream.of(vertices).boxed().collect(Collectors.toSet());
  }
}
