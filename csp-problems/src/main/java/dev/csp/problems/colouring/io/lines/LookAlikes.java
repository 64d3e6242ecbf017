package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import dev.csp.problems.colouring.io.GraphDraft;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds typed names that may not be meant as they stand, such as Kent beside KENT. */
final class LookAlikes {
  /** Accents, a remark, a closing full stop, and the zeros that pad a number. */
  private static final Pattern SLIGHT =
      Pattern.compile("[\\u0300-\\u036f]| # .*|\\.0?$|^0+(?=\\d)");

  /** What people write where a vertex has no neighbour. */
  static final Pattern NOTHING = Pattern.compile("(?i)\\(?(none|null|n/a|[-–—∅]+)\\)?");

  /** A bullet or a number before a name, or a note in brackets after it. */
  private static final Pattern TRIMMINGS =
      Pattern.compile("^(\\d+[.)]|[^\\p{L}\\d]+) |^\\w*[(\\[{]|\\h?[(\\[{].*|[^\\p{L}\\d]+$");

  private static final CharMatcher OPENERS = CharMatcher.anyOf("([{<").precomputed();
  private static final CharMatcher CLOSERS = CharMatcher.anyOf(")]}>").precomputed();

  private LookAlikes() {}

  /** Looks for a name that is another's, with something added to it throughout its column. */
  static void doubtTrimmings(GraphDraft graph) {
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      String name = graph.name(vertex);
      String bare = TRIMMINGS.matcher(name).replaceAll("");
      if (!bare.equals(name) && graph.has(bare)) {
        doubt(graph, vertex, bare);
      }
    }
  }

  /** Compares hash codes first, since a second spelling of every name would double the memory. */
  static void doubt(GraphDraft graph) {
    doubtFragments(graph);
    long[] keys = new long[graph.size()];
    Arrays.setAll(
        keys, vertex -> (long) roughly(graph.name(vertex)).hashCode() << Integer.SIZE | vertex);
    Arrays.sort(keys);
    BitSet suspects = new BitSet();
    for (int i = 1; i < keys.length; i++) {
      if (keys[i - 1] >> Integer.SIZE == keys[i] >> Integer.SIZE) {
        suspects.set((int) keys[i - 1]);
        suspects.set((int) keys[i]);
      }
    }
    Map<String, String> first = new HashMap<>();
    for (int vertex : suspects.stream().toArray()) {
      String name = graph.name(vertex);
      String other = first.putIfAbsent(roughly(name), name);
      if (other != null) {
        doubt(graph, vertex, other);
      }
    }
  }

  /**
   * A bracket that opens in one name and closes in the next shows a line cut in the wrong place.
   */
  private static void doubtFragments(GraphDraft graph) {
    for (int vertex = 0; vertex + 1 < graph.size(); vertex++) {
      if (depth(graph.name(vertex)) > 0 && depth(graph.name(vertex + 1)) < 0) {
        graph.doubt(
            graph.lineOf(vertex),
            "a bracket is left open in \"" + graph.name(vertex) + '"',
            "remove the brackets or quote the name",
            "keep them in the names");
      }
    }
  }

  private static int depth(String name) {
    return OPENERS.countIn(name) - CLOSERS.countIn(name);
  }

  private static void doubt(GraphDraft graph, int vertex, String other) {
    graph.doubt(
        graph.lineOf(vertex),
        "\"%s\" and \"%s\" may be meant as one vertex".formatted(other, graph.name(vertex)),
        "spell them alike",
        "keep them apart");
  }

  private static String roughly(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    return SLIGHT.matcher(plain).replaceAll("").replace('’', '\'').replace('–', '-');
  }
}
