package dev.csp.benchmarks.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The graphs behind two of the models, numbered from 0. */
final class BoardGraphs {
  record Edge(int from, int to) {}

  private BoardGraphs() {}

  static int[] knightMoves(int n, int square) {
    return IntStream.range(0, n * n)
        .filter(to -> Math.abs((square / n - to / n) * (square % n - to % n)) == 2)
        .toArray();
  }

  static int mycielskiSize(int colours) {
    return colours == 2 ? 2 : 2 * mycielskiSize(colours - 1) + 1;
  }

  /** Returns the edges of the Mycielski graph that needs this many colours, in order. */
  static List<Edge> mycielskiEdges(int colours) {
    if (colours == 2) {
      return List.of(new Edge(0, 1));
    }
    int m = mycielskiSize(colours - 1);
    List<Edge> edges = new ArrayList<>();
    for (Edge edge : mycielskiEdges(colours - 1)) {
      edges.addAll(
          List.of(edge, new Edge(edge.from, edge.to + m), new Edge(edge.to, edge.from + m)));
    }
    IntStream.range(m, 2 * m).forEach(shadow -> edges.add(new Edge(shadow, 2 * m)));
    edges.sort(Comparator.comparingInt(Edge::from).thenComparingInt(Edge::to));
    return edges;
  }
}
