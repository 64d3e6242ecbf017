package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.io.GraphDraft;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds names that may not be vertices as they stand, in a format that takes any text for one. */
final class NameChecks {
  /** What people write where a vertex has no neighbour. */
  static final Pattern NOTHING = Pattern.compile("(?i)\\(?(none|null|n/a|[-–—∅/]+)\\)?");

  /** Accents, a remark, a closing full stop, and the zeros that pad a number. */
  private static final Pattern SLIGHT =
      Pattern.compile("[\\u0300-\\u036f]| # .*|\\.0?$|^0+(?=\\d)");

  private static final Pattern NO_NAME = Pattern.compile("\\d+ \\d+|\\p{Punct}");
  private static final Pattern END = Pattern.compile("(?i)(the )?(end|eof|done|stop)( of .*)?\\W*");
  private static final Splitter PARTS = Splitter.onPattern(" and | & |[-–—,;:|→>/ ]++");
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final CharMatcher PLAIN =
      CharMatcher.inRange('a', 'z').or(DIGITS).or(CharMatcher.is(' ')).precomputed();

  private enum Shape {
    NUMBER,
    LETTER,
    CODE,
    WORDS;

    static Shape of(String name) {
      if (DIGITS.matchesNoneOf(name)) {
        return name.length() == 1 ? LETTER : WORDS;
      }
      return DIGITS.matches(name.charAt(0)) && (DIGITS.matchesAllOf(name) || Columns.isNumber(name))
          ? NUMBER
          : CODE;
    }
  }

  private final GraphDraft graph;
  private final Adjacency edges;
  private final Shape[] shapes;
  private final Multiset<Shape> counts = EnumMultiset.create(Shape.class);

  NameChecks(GraphDraft graph) {
    this.graph = graph;
    this.edges = graph.adjacency();
    this.shapes = new Shape[graph.size()];
    Arrays.setAll(shapes, vertex -> Shape.of(graph.name(vertex)));
    counts.addAll(Arrays.asList(shapes));
  }

  void run() {
    boolean allPairs = vertices().allMatch(vertex -> isPair(graph.name(vertex)));
    boolean numbered =
        vertices().allMatch(vertex -> isNumber(vertex) || edges.degree(vertex) < 2)
            && vertices()
                .filter(this::isNumber)
                .anyMatch(
                    vertex -> IntStream.of(edges.neighbours(vertex)).anyMatch(this::isNumber));
    for (int vertex = 0; vertex < shapes.length; vertex++) {
      String name = graph.name(vertex);
      if (allPairs || (!isNumber(vertex) && isList(name))) {
        doubt(
            vertex,
            "may be a list of vertices",
            "give each edge a line, or --format neighbours for lists");
      } else if (isStray(vertex) || (numbered && shapes[vertex] == Shape.WORDS)) {
        doubt(vertex, "may be a count, a label or a remark", "start its line with \"# \"");
      } else if (shapes[vertex] == Shape.WORDS && NOTHING.matcher(name).matches()) {
        doubt(vertex, "may mean that there is no neighbour", "leave it out");
      }
    }
    doubtLookAlikes();
  }

  private IntStream vertices() {
    return IntStream.range(0, shapes.length);
  }

  private boolean isNumber(int vertex) {
    return shapes[vertex] == Shape.NUMBER;
  }

  private static boolean isPair(String name) {
    List<String> parts = PARTS.splitToList(name);
    return parts.size() == 2
        && !name.contains(":")
        && !name.contains(" ")
        && Shape.of(parts.get(0)) == Shape.of(parts.get(1));
  }

  private boolean isList(String name) {
    return NO_NAME.matcher(name).matches()
        || Iterables.all(PARTS.split(name), part -> !part.equals(name) && graph.has(part));
  }

  /** A line is stray if it shares with the others neither a name nor the shape of one. */
  private boolean isStray(int vertex) {
    int degree = edges.degree(vertex);
    int other = degree == 1 ? edges.neighbours(vertex)[0] : vertex;
    if (edges.degree(other) > 1
        || (degree == 0 && shapes[vertex] == Shape.LETTER)
        || shapes.length == degree + 1) {
      return false;
    }
    String name = graph.name(vertex);
    int own = other != vertex && shapes[other] == shapes[vertex] ? 2 : 1;
    boolean isCount =
        other == 0
            && vertex == 0
            && List.of("" + graph.listed(), "" + (shapes.length - 1)).contains(name);
    return isCount
        || END.matcher(name).matches()
        || (counts.count(shapes[vertex]) == own && counts.count(shapes[other]) == own);
  }

  /** Compares hash codes first, since a second spelling of every name would double the memory. */
  private void doubtLookAlikes() {
    long[] keys = new long[shapes.length];
    Arrays.setAll(keys, vertex -> (long) roughly(vertex).hashCode() << Integer.SIZE | vertex);
    Arrays.sort(keys);
    for (int i = 1; i < keys.length; i++) {
      // Past a few, names with one hash code were made to collide.
      for (int j = i - 1;
          j >= Math.max(0, i - 8) && (keys[i] ^ keys[j]) >> Integer.SIZE == 0;
          j--) {
        if (roughly((int) keys[i]).equals(roughly((int) keys[j]))) {
          doubt((int) keys[i], "may be \"" + graph.name((int) keys[j]) + '"', "spell them alike");
        }
      }
    }
  }

  private String roughly(int vertex) {
    String name = graph.name(vertex).toLowerCase(Locale.ROOT);
    if (PLAIN.matchesAllOf(name) && name.charAt(0) != '0') {
      return name;
    }
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    return SLIGHT.matcher(plain).replaceAll("").replace('’', '\'').replace('–', '-');
  }

  private void doubt(int vertex, String cause, String remedy) {
    graph.doubt(
        graph.lineOf(vertex),
        '"' + graph.name(vertex) + "\" " + cause,
        remedy,
        "read it as a vertex of its own");
  }
}
