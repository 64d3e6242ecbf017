package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.NumberedGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Graphs to colour, and judges that share no code with the product. */
public final class SampleGraphs {
  private SampleGraphs() {}

  /** Returns the vertices 0 to size - 1, joined in the given pairs. */
  public static MutableGraph<Integer> graph(int size, int... ends) {
    MutableGraph<Integer> graph = GraphBuilder.undirected().allowsSelfLoops(true).build();
    IntStream.range(0, size).forEach(graph::addNode);
    for (int i = 0; i < ends.length; i += 2) {
      graph.putEdge(ends[i], ends[i + 1]);
    }
    return graph;
  }

  public static MutableGraph<Integer> random(int size, double density, Random random) {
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

  /** Returns a random graph that is known to have a colouring with {@code k} colours. */
  static Graph<Integer> planted(int size, int k, double density, Random random) {
    MutableGraph<Integer> graph = random(size, density, random);
    int[] colours = random.ints(size, 0, k).toArray();
    List.copyOf(graph.edges()).stream()
        .filter(edge -> colours[edge.nodeU()] == colours[edge.nodeV()])
        .forEach(graph::removeEdge);
    return graph;
  }

  /** Returns the generalised Mycielskian with so many layers of copies; one is Mycielski's own. */
  public static MutableGraph<Integer> mycielskian(Graph<Integer> base, int copies) {
    int size = base.nodes().size();
    int apex = size * (copies + 1);
    MutableGraph<Integer> graph = graph(apex + 1);
    for (int vertex : base.nodes()) {
      for (int neighbour : base.adjacentNodes(vertex)) {
        graph.putEdge(vertex, neighbour);
        for (int layer = 1; layer <= copies; layer++) {
          graph.putEdge(layer * size + vertex, (layer - 1) * size + neighbour);
        }
      }
      graph.putEdge(apex, copies * size + vertex);
    }
    return graph;
  }

  public static Graph<Integer> shuffled(Graph<Integer> graph, Random random) {
    List<Integer> names = new ArrayList<>(graph.nodes());
    Collections.shuffle(names, random);
    MutableGraph<Integer> shuffled = graph(names.size());
    graph
        .edges()
        .forEach(edge -> shuffled.putEdge(names.get(edge.nodeU()), names.get(edge.nodeV())));
    return shuffled;
  }

  public static Adjacency adjacency(Graph<Integer> graph) {
    return NumberedGraph.copyOf(graph).adjacency();
  }

  public static void assertProper(Graph<Integer> graph, int[] colours, int k) {
    assertThat(IntStream.of(colours)).hasSameSizeAs(graph.nodes()).allMatch(c -> c >= 1 && c <= k);
    assertThat(graph.edges()).noneMatch(edge -> colours[edge.nodeU()] == colours[edge.nodeV()]);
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

  public static int chromaticNumber(Graph<Integer> graph) {
    int k = 0;
    while (!divides(graph, new long[k], 0)) {
      k++;
    }
    return k;
  }

  /** Tries each of at most 64 vertices in every class that is in use, and in one that is not. */
  private static boolean divides(Graph<Integer> graph, long[] classes, int next) {
    if (next == graph.nodes().size()) {
      return true;
    }
    long neighbours = 0;
    for (int neighbour : graph.adjacentNodes(next)) {
      neighbours |= 1L << neighbour;
    }
    for (int i = 0; i < classes.length && (i == 0 || classes[i - 1] != 0); i++) {
      if ((classes[i] & neighbours) == 0) {
        classes[i] ^= 1L << next;
        if (divides(graph, classes, next + 1)) {
          return true;
        }
        classes[i] ^= 1L << next;
      }
    }
    return false;
  }

  public static <N> void assertProper(Graph<N> graph, ColouringResult<N> result) {
    Map<N, Integer> colours = result.solution().orElseThrow();
    assertThat(List.copyOf(colours.keySet())).isEqualTo(List.copyOf(graph.nodes()));
    assertThat(graph.edges())
        .noneMatch(edge -> colours.get(edge.nodeU()).equals(colours.get(edge.nodeV())));
    assertThat(colours.values().stream().distinct().sorted().toList())
        .isEqualTo(IntStream.rangeClosed(1, result.colours().orElseThrow()).boxed().toList());
  }
}
