package dev.csp.problems.colouring.io;

import com.google.common.collect.ImmutableMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads GraphML through JGraphT, after refusing what its importer would get wrong. */
public final class GraphMlReader {
  private static final Pattern ROOT = Pattern.compile("<(\\w++:)?graphml\\b");

  /** The importer would fetch what a DOCTYPE points to, drop a hyperedge, and merge two graphs. */
  private static final ImmutableMap<Pattern, String> REFUSED =
      ImmutableMap.of(
          Pattern.compile("<!DOCTYPE"),
          "a DOCTYPE is not read, since it can draw in other files; remove it",
          Pattern.compile("<(\\w++:)?hyperedge\\b"),
          "a hyperedge is not read; give an edge for each pair that must differ",
          Pattern.compile("</(\\w++:)?graph\\s*+>(\\s++|<!--(?s:.*?)-->)*+<(\\w++:)?graph\\b"),
          "expected only one graph; give each graph a file of its own");

  private GraphMlReader() {}

  public static boolean recognises(String start) {
    return start.stripLeading().startsWith("<") && ROOT.matcher(start).find();
  }

  public static void read(String text, GraphDraft graph) {
    if (!ROOT.matcher(text).find()) {
      throw graph.error(0, "expected GraphML, but there is no <graphml> element");
    }
    REFUSED.forEach(
        (pattern, reason) -> {
          Matcher found = pattern.matcher(text);
          if (found.find()) {
            throw graph.error((int) text.substring(0, found.end()).lines().count(), reason);
          }
        });
    JGraphT.run(graph, () -> JGraphT.Importers.graphMl(text.stripLeading(), graph));
  }
}
