package dev.csp.problems.colouring;

import com.google.common.base.Ascii;
import java.util.Optional;

/**
 * A way of writing a graph down, which {@link GraphFile} reads. A format's {@link #toString} is its
 * name in messages and on the command line, such as {@code edges-with-header}.
 */
public enum GraphFormat {
  /** A line such as {@code p edge 3 2}, then lines such as {@code e 1 2}. */
  DIMACS,
  /** Two names on each line, perhaps under a header in known words, such as {@code from,to}. */
  EDGES,
  /** Two names on each line, under a header or title that may be in any words. */
  EDGES_WITH_HEADER,
  /** Two numbers on each line, under a line that counts the vertices and perhaps the edges. */
  EDGES_WITH_COUNTS,
  /** An adjacency list: on each line a vertex and then its neighbours, as in {@code a: b, c}. */
  NEIGHBOURS,
  /** An adjacency matrix, whose rows and columns may have names. */
  MATRIX,
  /** The Trivial Graph Format: the vertices, a line with only {@code #}, and the edges. */
  TGF,
  /** The graph6 and sparse6 formats of nauty. Reading them needs {@code org.jgrapht:jgrapht-io}. */
  GRAPH6,
  /** The DOT language of Graphviz. */
  DOT,
  /** The Graph Modelling Language. */
  GML,
  /** GraphML. Reading it needs {@code org.jgrapht:jgrapht-io}. */
  GRAPHML;

  /**
   * Returns the format that a file's extension names, in any letter case. There is none for {@code
   * .txt} or {@code .csv}, which several formats share.
   */
  public static Optional<GraphFormat> forFileName(String name) {
    int dot = name.lastIndexOf('.');
    return Optional.ofNullable(
        switch (dot < 0 ? "" : Ascii.toLowerCase(name.substring(dot + 1))) {
          case "col", "clq", "dimacs" -> DIMACS;
          case "adjlist" -> NEIGHBOURS;
          case "tgf" -> TGF;
          case "g6", "s6", "graph6", "sparse6" -> GRAPH6;
          case "dot", "gv" -> DOT;
          case "gml" -> GML;
          case "graphml" -> GRAPHML;
          default -> null;
        });
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
