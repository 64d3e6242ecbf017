package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.regex.Pattern;

/**
 * Reads the Trivial Graph Format: a line for each vertex with its id and perhaps a label, a line
 * with only {@code #}, and a line for each edge with two ids and perhaps a label.
 */
public final class TgfReader extends Reading {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(",;");

  private static final Pattern DIVIDER = Pattern.compile("(?i)#\\h*(edges:?)?");

  private boolean inEdges;
  private boolean labelsAreIds;

  public TgfReader(GraphDraft graph) {
    super(graph);
  }

  @Override
  void read(GraphLine line) {
    String text = line.text().strip();
    if (!inEdges && graph.size() > 0 && DIVIDER.matcher(text).matches()) {
      inEdges = true;
      // In an edge list with a stray #, what seem to be labels are vertices.
      labelsAreIds = graph.hasLabelOfAnother();
    } else if (!line.isComment()) {
      String[] words = WORDS.limit(inEdges ? 3 : 2).splitToList(text).toArray(String[]::new);
      if (inEdges) {
        readEdge(line, words);
      } else {
        readVertex(line, words);
      }
    }
  }

  private void readVertex(GraphLine line, String[] words) {
    if (PUNCTUATION.matchesAnyOf(words[0])) {
      unlessChosen(line.number(), "an id has a comma or a semicolon in it");
    }
    if (graph.has(words[0])) {
      throw graph.error(line.number(), "a second vertex has the id " + words[0]);
    }
    graph.label(graph.vertex(line.number(), words[0]), words[words.length - 1]);
  }

  private void readEdge(GraphLine line, String[] words) {
    if (words.length < 2) {
      throw graph.error(line.number(), "expected an edge's two ids, not " + line.quoted());
    }
    graph.edge(line.number(), vertex(line, words[0]), vertex(line, words[1]));
    confirmed = !labelsAreIds;
  }

  private int vertex(GraphLine line, String id) {
    int vertex = graph.find(id);
    if (vertex < 0) {
      throw graph.error(line.number(), "no vertex above the # has the id " + id);
    }
    return vertex;
  }

  @Override
  void finish() {
    if (!inEdges) {
      throw graph.error(0, "expected the vertices, a line with only #, and then the edges");
    }
    boolean wordAboveNumbers =
        graph.size() > 1 && !Columns.isNumber(graph.name(0)) && Columns.isNumber(graph.name(1));
    if (wordAboveNumbers && graph.adjacency().degree(0) == 0) {
      throw graph.error(
          graph.lineOf(0),
          "this may be a title or a vertex; remove it, or give it a number as its id");
    }
  }

  @Override
  String description() {
    return "vertices above the # and edges below it";
  }
}
