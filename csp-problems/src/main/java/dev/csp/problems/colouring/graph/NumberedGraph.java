package dev.csp.problems.colouring.graph;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.graph.Graph;
import dev.csp.problem.GraphView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A user's graph, with its vertices numbered in the graph's own order. */
public final class NumberedGraph<N> {
  private final ImmutableMap<N, Integer> numbers;
  private final Adjacency adjacency;
  private final ImmutableList<Integer> loops;

  private NumberedGraph(
      ImmutableMap<N, Integer> numbers, Adjacency adjacency, ImmutableList<Integer> loops) {
    this.numbers = numbers;
    this.adjacency = adjacency;
    this.loops = loops;
  }

  public static <N> NumberedGraph<N> of(List<N> vertices, Adjacency adjacency) {
    return new NumberedGraph<>(number(vertices), adjacency, ImmutableList.of());
  }

  public static <N> NumberedGraph<N> copyOf(Graph<N> graph) {
    if (graph instanceof CompactGraph<N> compact) {
      return compact.numbered();
    }
    ImmutableMap<N, Integer> numbers = number(graph.nodes());
    Adjacency.Builder edges = new Adjacency.Builder();
    ImmutableList.Builder<Integer> loops = ImmutableList.builder();
    numbers.forEach(
        (vertex, from) -> {
          for (N neighbour : graph.adjacentNodes(vertex)) {
            int to = numberIn(numbers, neighbour);
            if (from < to) {
              edges.add(from, to);
            } else if (from == to) {
              loops.add(from);
            }
          }
        });
    return new NumberedGraph<>(numbers, edges.build(numbers.size()), loops.build());
  }

  private static <N> ImmutableMap<N, Integer> number(Iterable<N> vertices) {
    ImmutableMap.Builder<N, Integer> numbers = ImmutableMap.builder();
    int next = 0;
    for (N vertex : vertices) {
      numbers.put(vertex, next++);
    }
    return numbers.buildOrThrow();
  }

  private static <N> int numberIn(ImmutableMap<N, Integer> numbers, N vertex) {
    Integer number = numbers.get(vertex);
    checkArgument(number != null, "%s is not a vertex of this graph", vertex);
    return number;
  }

  public int numberOf(N vertex) {
    return numberIn(numbers, vertex);
  }

  public ImmutableMap<N, Integer> numbers() {
    return numbers;
  }

  N vertex(int number) {
    return numbers.keySet().asList().get(number);
  }

  public String name(int number) {
    return String.valueOf(vertex(number));
  }

  /** Returns the edges, apart from any loops. */
  public Adjacency adjacency() {
    return adjacency;
  }

  /** Returns the vertices that are joined to themselves. */
  public List<Integer> loops() {
    return loops;
  }

  public GraphView view(IntUnaryOperator colours) {
    List<GraphView.Edge> edges = new ArrayList<>();
    for (int from = 0; from < adjacency.size(); from++) {
      for (int to : adjacency.neighbours(from)) {
        if (from < to) {
          edges.add(new GraphView.Edge(from, to));
        }
      }
    }
    loops.forEach(vertex -> edges.add(new GraphView.Edge(vertex, vertex)));
    return GraphView.of(
        IntStream.range(0, adjacency.size())
            .mapToObj(vertex -> new GraphView.Vertex(name(vertex), colours.applyAsInt(vertex)))
            .toList(),
        edges);
  }
}
