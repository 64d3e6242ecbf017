package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Columns.field;

import dev.csp.problems.colouring.io.GraphDraft;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbered edges under a line that counts the vertices and perhaps the edges. The vertices
 * are numbered from 0 if an edge has that number, and otherwise from 1.
 */
public final class CountedEdgesReader extends Reading {
  /** With this many edges, in any order, a first edge hardly fits as counts by chance. */
  private static final int MANY_EDGES = 10;

  private static final List<List<String>> END_MARKS =
      List.of(List.of("0", "0"), List.of("-1", "-1"));

  private final Columns columns;
  private final EdgeListHeader header;
  private int titles;
  private @Nullable GraphLine counts;
  private long vertices;
  private long declaredEdges = -1;
  private int first = 1;
  private long highest;

  /** Whether the edges are sorted by their first ends, and whether each has its lower end first. */
  private boolean sorted = true;

  private boolean ascending = true;
  private long lastStart;

  public CountedEdgesReader(GraphLines lines, GraphDraft graph) {
    super(graph);
    this.columns = lines.columns();
    this.header = lines.header();
  }

  @Override
  void read(GraphLine line) {
    if (line.isMarked()) {
      return;
    }
    if (header.namesEnds() && line.equals(header.line())) {
      unlessChosen(line.number(), "this is the header of an edge list");
    }
    List<String> fields = fields(line, columns);
    int width = Columns.width(fields);
    if (counts == null
        && !Columns.isNumber(field(fields, 0))
        && titles++ < EdgeListHeader.MAX_TITLES) {
      skipTitle(line);
    } else if (counts == null && width <= 2) {
      counts = line;
      vertices = wholeNumber(line, field(fields, 0));
      declaredEdges = width == 2 ? wholeNumber(line, fields.get(1)) : -1;
      graph.checkSize(line.number(), vertices, declaredEdges);
    } else if (width == 1 && declaredEdges < 0 && graph.listed() == 0) {
      declaredEdges = wholeNumber(line, fields.get(0));
    } else if (declaredEdges == graph.listed() && END_MARKS.contains(fields)) {
      graph.warn(line.number(), "skipped " + line.quoted() + " as the end of the edges");
    } else if (counts == null || width > 3 || (width == 3 && !Columns.isNumber(fields.get(2)))) {
      throw graph.error(line.number(), "expected two numbers, not " + line.quoted());
    } else {
      graph.edge(line.number(), vertex(line, field(fields, 0)), vertex(line, field(fields, 1)));
      long start = wholeNumber(line, fields.get(0));
      sorted &= start >= lastStart;
      ascending &= start < wholeNumber(line, fields.get(1));
      lastStart = start;
    }
  }

  private int vertex(GraphLine line, String word) {
    long number = wholeNumber(line, word);
    first = number == 0 ? 0 : first;
    highest = Math.max(highest, number);
    if (highest - first >= vertices) {
      throw graph.error(line.number(), "there are more vertices than the " + vertices + " counted");
    }
    return graph.vertex(line.number(), word.charAt(0) == '0' ? Long.toString(number) : word);
  }

  @Override
  void finish() {
    if (counts == null) {
      throw graph.error(0, "expected a first line that counts the vertices and edges");
    }
    if (declaredEdges >= 0 && declaredEdges != graph.listed() && !isListedBothWays()) {
      // As an edge, the line would lead to a vertex beyond all the others.
      confirmed = graph.size() == vertices && declaredEdges > highest && graph.listed() > 2;
      throw graph.error(
          counts.number(),
          "this line counts %s edges but the file has %s; if it is an edge, give --format edges"
              .formatted(declaredEdges, graph.listed()));
    }
    if (graph.listed() == 0) {
      unlessChosen(counts.number(), "there are no edges");
    }
    confirmed =
        graph.size() == vertices
            || declaredEdges == vertices // As an edge, the line would be a loop.
            || declaredEdges >= (sorted || ascending ? 3 : MANY_EDGES);
    for (int number = first; number < first + vertices; number++) {
      graph.vertex(counts.number(), Integer.toString(number));
    }
  }

  private boolean isListedBothWays() {
    return graph.size() == vertices
        && graph.listed() == 2 * declaredEdges
        && graph.adjacency().edgeCount() == declaredEdges;
  }

  @Override
  String description() {
    return "edges under a line that counts them or the vertices";
  }
}
