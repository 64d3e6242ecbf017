package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Graphs to colour, and judges that share no code with the product. */
final class Samples {
  private Samples() {}

  /** Returns the vertices 0 to size - 1, joined in the given pairs. */
  static MutableGraph<Integer> graph(int size, int... ends) {
    MutableGraph<Integer> graph = GraphBuilder.undirected().allowsSelfLoops(true).build();
    IntStream.range(0, size).forEach(graph::addNode);
    for (int i = 0; i < ends.length; i += 2) {
      graph.putEdge(ends[i], ends[i + 1]);
    }
    return graph;
  }

  static MutableGraph<Integer> random(int size, double density, Random random) {
    MutableGraph<Integer> graph = graph(size);
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < from; to++) {
        if (random.nextDouble() < density) {
          graph.putEdge(from, to);
        }
      }
    }
    return graph;
  }

  /** Counts the colourings by trying them, but stops at {@code enough}. */
  static long bruteForce(Graph<Integer> graph, int k, long enough) {
    return extend(graph, k, enough, new int[graph.nodes().size()], 0);
  }

  private static long extend(Graph<Integer> graph, int k, long enough, int[] colours, int next) {
    if (next == colours.length) {
      return 1;
    }
    long taken = 0;
    for (int neighbour : graph.adjacentNodes(next)) {
      taken |= 1L << colours[neighbour];
    }
    long count = 0;
    for (int colour = 1; colour <= k && count < enough; colour++) {
      colours[next] = colour;
      if ((taken & 1L << colour) == 0) {
        count += extend(graph, k, enough - count, colours, next + 1);
      }
    }
    colours[next] = 0;
    return count;
  }

  static int chromaticNumber(Graph<Integer> graph) {
    int k = 0;
    while (bruteForce(graph, k, 1) == 0) {
      k++;
    }
    return k;
  }

  static <N> void assertProper(Graph<N> graph, ColouringResult<N> result) {
    Map<N, Integer> colours = result.colouring().orElseThrow();
    assertThat(List.copyOf(colours.keySet())).isEqualTo(List.copyOf(graph.nodes()));
    assertThat(graph.edges())
        .noneMatch(edge -> colours.get(edge.nodeU()).equals(colours.get(edge.nodeV())));
    assertThat(colours.values().stream().distinct().sorted().toList())
        .isEqualTo(IntStream.rangeClosed(1, result.colours().orElseThrow()).boxed().toList());
  }
}
