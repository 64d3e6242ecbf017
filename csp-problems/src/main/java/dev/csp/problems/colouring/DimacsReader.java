package dev.csp.problems.colouring;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.csp.problems.colouring.GraphText.Line;
import dev.csp.problems.colouring.graph.Adjacency;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the DIMACS colouring format. */
final class DimacsReader {
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;\"")).precomputed())
          .omitEmptyStrings();
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final Set<String> FORMATS = Set.of("edge", "edges", "col");
  private static final Pattern COMMENT = Pattern.compile("(?i)[\\s\"]*(c(?!\\p{L})|[#%])");
  private static final Pattern HEADER =
      Pattern.compile("(?i)[\\s\"]*p[\\s,;\"]+((edges?|col)[\\s,;\"]+-?\\d|[a-z]+\\s+\\d+\\s+\\d)");
  private static final Pattern EDGE = Pattern.compile("(?i)\\s*e\\s+\\d+\\s+\\d+\\s*");
  private static final Pattern PROSE = Pattern.compile("\\s*c( +[^\\s,;\"]+){3}");
  private static final String HEADER_FORM = "\"p edge VERTICES EDGES\"";

  private final GraphText lines;
  private final ListedEdges edges;
  private int headerLine;
  private int vertices;
  private long declaredEdges;

  DimacsReader(GraphText lines) {
    this.lines = lines;
    this.edges = new ListedEdges(lines);
  }

  /** Tells DIMACS from an edge list, whose vertices may well be called c, e and p. */
  static boolean recognises(List<Line> start) {
    List<String> texts = start.stream().map(Line::text).toList();
    if (texts.stream().allMatch(text -> COMMENT.matcher(text).lookingAt())) {
      return texts.stream().anyMatch(text -> PROSE.matcher(text).lookingAt());
    }
    return texts.stream()
        .anyMatch(text -> HEADER.matcher(text).lookingAt() || EDGE.matcher(text).matches());
  }

  NumberedGraph<String> read() throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      List<String> words = WORDS.splitToList(line.text());
      switch (Ascii.toLowerCase(words.get(0))) {
        case "p" -> readHeader(line, words);
        case "e" -> readEdge(line, words);
        default -> checkComment(line);
      }
    }
    if (headerLine == 0) {
      throw lines.error(0, "the DIMACS header " + HEADER_FORM + " is missing");
    }
    Adjacency graph = edges.build(vertices);
    checkEdgeCount(graph.edgeCount());
    return NumberedGraph.of(
        IntStream.rangeClosed(1, vertices).mapToObj(Integer::toString).toList(), graph);
  }

  private void checkComment(Line line) {
    if (!COMMENT.matcher(line.text()).lookingAt()) {
      lines.checkEncoding(line);
      if (headerLine == 0) {
        lines.warn(line.number(), "skipped " + line.quoted() + " as a title above the header");
        return;
      }
      throw lines.error(
          line.number(),
          line.quoted() + " is not a DIMACS header or edge; start a comment with \"c \"");
    }
  }

  private void readHeader(Line line, List<String> words) {
    if (headerLine != 0) {
      throw lines.error(line.number(), "a second header; the first is on line " + headerLine);
    }
    if (words.size() != 4 || !FORMATS.contains(Ascii.toLowerCase(words.get(1)))) {
      throw lines.error(line.number(), "expected " + HEADER_FORM + ", not " + line.quoted());
    }
    long declaredVertices = number(line, words.get(2));
    declaredEdges = number(line, words.get(3));
    edges.checkSize(line.number(), declaredVertices, declaredEdges);
    vertices = (int) declaredVertices;
    headerLine = line.number();
  }

  private void readEdge(Line line, List<String> words) {
    if (headerLine == 0) {
      throw lines.error(line.number(), "an edge comes before the header " + HEADER_FORM);
    }
    if (words.size() != 3) {
      throw lines.error(line.number(), "expected \"e VERTEX VERTEX\", not " + line.quoted());
    }
    edges.add(line.number(), vertex(line, words.get(1)), vertex(line, words.get(2)), words.get(1));
  }

  private int vertex(Line line, String word) {
    long vertex = number(line, word);
    if (vertex < 1 || vertex > vertices) {
      throw lines.error(
          line.number(), "vertex " + word + " is outside the header's range, 1 to " + vertices);
    }
    return (int) vertex - 1;
  }

  /** A number too long to hold is past every limit. */
  private long number(Line line, String word) {
    if (!DIGITS.matchesAllOf(word)) {
      throw lines.error(line.number(), "expected a whole number from 0 up, not \"" + word + "\"");
    }
    Long value = Longs.tryParse(word);
    return value == null ? Long.MAX_VALUE : value;
  }

  /** Published headers count the lines, the distinct edges, or both directions of each edge. */
  private void checkEdgeCount(long distinct) {
    int listed = edges.listed();
    if (declaredEdges == listed || declaredEdges == distinct) {
      return;
    }
    String mismatch = "the header declares " + declaredEdges + " edges but the file has " + listed;
    if (declaredEdges < listed) {
      lines.warn(headerLine, mismatch + "; all were read");
    } else if (listed == distinct + edges.loops() && declaredEdges == 2L * listed) {
      lines.warn(headerLine, mismatch + "; either it counts each twice or half are missing");
    } else {
      throw lines.error(headerLine, mismatch + "; if none is missing, correct the header");
    }
  }
}
