package dev.csp.problem;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A graph whose vertices are being coloured. */
@CheckReturnValue
public final class GraphView implements View {
  /** The colour of a vertex that has none yet. */
  public static final int UNCOLOURED = 0;

  /**
   * A vertex.
   *
   * @param name what the user calls it
   * @param colour a number from 1, or {@link #UNCOLOURED}
   */
  public record Vertex(String name, int colour) {}

  /**
   * An edge, by the positions of its ends in {@link #vertices}.
   *
   * @param from one end
   * @param to the other end
   */
  public record Edge(int from, int to) {}

  private final List<Vertex> vertices;
  private final List<Edge> edges;
  private final List<IntVar> variables;

  private GraphView(List<Vertex> vertices, List<Edge> edges, List<IntVar> variables) {
    this.variables = variables;
    this.vertices = vertices;
    this.edges = edges;
  }

  /** Returns the view of these vertices and edges. */
  public static GraphView of(List<Vertex> vertices, List<Edge> edges) {
    for (Edge edge : edges) {
      Objects.checkIndex(edge.from(), vertices.size());
      Objects.checkIndex(edge.to(), vertices.size());
    }
    return new GraphView(List.copyOf(vertices), List.copyOf(edges), List.of());
  }

  /**
   * Returns this graph, in which each vertex's colour is the value of the variable at the same
   * position. A trace then shows the colours that every vertex has left.
   */
  public GraphView withVariables(List<IntVar> colours) {
    checkArgument(
        colours.size() == vertices.size(),
        "%s vertices need as many variables, not %s",
        vertices.size(),
        colours.size());
    return new GraphView(vertices, edges, List.copyOf(colours));
  }

  /** Returns the variable of each vertex, or none if the graph does not say. */
  public List<IntVar> variables() {
    return variables;
  }

  /** Returns the vertices. */
  public List<Vertex> vertices() {
    return vertices;
  }

  /** Returns the edges. */
  public List<Edge> edges() {
    return edges;
  }

  /** Returns a line for each colour, listing its vertices. */
  @Override
  public String text() {
    Map<Integer, String> classes =
        vertices.stream()
            .collect(
                groupingBy(Vertex::colour, TreeMap::new, mapping(Vertex::name, joining(", "))));
    return classes.entrySet().stream()
        .map(entry -> heading(entry.getKey()) + ": " + entry.getValue())
        .collect(joining("\n"));
  }

  private static String heading(int colour) {
    return colour == UNCOLOURED ? "uncoloured" : "colour " + colour;
  }

  @Override
  public String toString() {
    return text();
  }
}
