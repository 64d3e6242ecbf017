package dev.csp.problems.colouring;

import dev.csp.problems.colouring.graph.Adjacency;

/** The edges that a file lists, within the limits on its size. */
final class ListedEdges {
  static final int MAX_VERTICES = 1_000_000;
  static final int MAX_EDGES = 10_000_000;

  private final GraphText lines;
  private final Adjacency.Builder edges = new Adjacency.Builder();
  private int listed;
  private int loops;

  ListedEdges(GraphText lines) {
    this.lines = lines;
  }

  void checkSize(int line, long vertices, long edgeLines) {
    if (vertices > MAX_VERTICES) {
      throw lines.error(line, "the graph is past the limit of " + MAX_VERTICES + " vertices");
    }
    if (edgeLines > MAX_EDGES) {
      throw lines.error(line, "the graph is past the limit of " + MAX_EDGES + " edges");
    }
  }

  /** Adds an edge, unless it is a loop. The name is that of either end. */
  void add(int line, int from, int to, String name) {
    checkSize(line, 0, ++listed);
    if (from == to) {
      loops++;
      lines.warn(line, "dropped the self-loop on vertex " + name + ", which no colouring allows");
    } else {
      edges.add(from, to);
    }
  }

  /** Returns the edges given, with repeats and loops. */
  int listed() {
    return listed;
  }

  int loops() {
    return loops;
  }

  Adjacency build(int vertices) {
    return edges.build(vertices);
  }
}
