package dev.csp.problems.colouring.io;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads graph6 and sparse6. JGraphT decodes the edges, but it ignores whatever follows them and
 * trusts the stated size, so those are checked here.
 */
public final class Graph6Reader {
  /** A heading, the colon of sparse6, the number of vertices, and the edges. */
  private static final Pattern GRAPH =
      Pattern.compile("(>>(?:graph|sparse)6<<)?(:?)(~~[?-~]{6}|~[?-~]{3}|[?-}])([?-~]*+)");

  private static final int BITS = 6;

  private Graph6Reader() {}

  /** Any word could be graph6 if its length suits its first letter, so it must be alone. */
  public static boolean recognises(String start) {
    Matcher parts = GRAPH.matcher(start.strip());
    if (!parts.lookingAt()) {
      return false;
    }
    int length = parts.group(4).length();
    boolean goesOn = start.length() >= Document.PEEK - 1 && length < edgeCharacters(parts);
    return parts.group(1) != null
        || (parts.hitEnd() && (isSparse(parts) || goesOn || length == edgeCharacters(parts)));
  }

  public static void read(String text, GraphDraft graph) {
    String line = text.strip();
    Matcher parts = GRAPH.matcher(line);
    if (!parts.matches()) {
      throw graph.error(
          0,
          line.lines().limit(2).count() > 1
              ? "expected one graph on one line; give each graph a file of its own"
              : "expected graph6 or sparse6, which have only the characters from ? to ~");
    }
    graph.numberVertices(1, vertices(parts), 0);
    int length = parts.group(4).length();
    if (!isSparse(parts) && length != edgeCharacters(parts)) {
      throw graph.error(
          1,
          "the edges of %s vertices take %s characters in graph6, but there are %s"
              .formatted(graph.size(), edgeCharacters(parts), length));
    }
    if (graph.size() > 1 && length > 0) {
      JGraphT.run(graph, () -> JGraphT.Importers.graph6(line.substring(parts.start(2)), graph));
    }
  }

  private static boolean isSparse(Matcher parts) {
    return !parts.group(2).isEmpty();
  }

  private static long vertices(Matcher parts) {
    String size = parts.group(3);
    // One tilde comes before three digits, and two before six.
    return size.substring(size.length() / 4)
        .chars()
        .asLongStream()
        .reduce(0, (number, digit) -> number << BITS | (digit - '?'));
  }

  /** Returns the length of the edges in graph6, which has a bit for each pair of vertices. */
  private static long edgeCharacters(Matcher parts) {
    long vertices = Math.min(vertices(parts), Integer.MAX_VALUE);
    return (vertices * (vertices - 1) / 2 + BITS - 1) / BITS;
  }
}
