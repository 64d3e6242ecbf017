package dev.csp.problems.colouring.io.lines;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the DIMACS colouring format. */
public final class DimacsReader extends Reading {
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;\"")).precomputed())
          .omitEmptyStrings();
  private static final Set<String> FORMATS = Set.of("edge", "edges", "col");
  private static final Pattern COMMENT = Pattern.compile("(?i)[\\s\"]*(c(?!\\p{L})|[#%])");
  private static final Pattern HEADER =
      Pattern.compile("(?i)[\\s\"]*p[\\s,;\"]+((edges?|col)[\\s,;\"]+-?\\d|[a-z]+\\s+\\d+\\s+\\d)");
  private static final Pattern EDGE = Pattern.compile("(?i)\\s*e\\s+\\d+\\s+\\d+\\s*");
  private static final Pattern PROSE = Pattern.compile("\\s*c( +[^\\s,;\"]+){3}");
  private static final String HEADER_FORM = "\"p edge VERTICES EDGES\"";

  private int headerLine;
  private long declaredEdges;

  public DimacsReader(GraphDraft graph) {
    super(graph);
  }

  /** Tells DIMACS from an edge list, whose vertices may well be called c, e and p. */
  public static boolean recognises(GraphLines lines) {
    List<String> texts = lines.preview().stream().map(GraphLine::text).toList();
    if (texts.stream().allMatch(text -> COMMENT.matcher(text).lookingAt())) {
      return texts.stream().anyMatch(text -> PROSE.matcher(text).lookingAt());
    }
    return texts.stream()
        .anyMatch(text -> HEADER.matcher(text).lookingAt() || EDGE.matcher(text).matches());
  }

  @Override
  void read(GraphLine line) {
    if (readPlainEdge(line)) {
      return;
    }
    List<String> words = WORDS.splitToList(line.text());
    switch (Ascii.toLowerCase(words.get(0))) {
      case "p" -> readHeader(line, words);
      case "e" -> readEdge(line, words);
      case "n", "d", "v", "x" -> checkDescriptor(line, words);
      default -> checkComment(line);
    }
  }

  /** Nearly every line is a sound edge with single blanks, which is quicker to read unsplit. */
  private boolean readPlainEdge(GraphLine line) {
    String text = line.text();
    int gap = text.startsWith("e ") ? text.indexOf(' ', 2) : -1;
    Integer from = gap < 0 ? null : Ints.tryParse(text.substring(2, gap));
    Integer to = gap < 0 ? null : Ints.tryParse(text.substring(gap + 1));
    if (from == null || to == null || Math.min(from, to) < 1 || Math.max(from, to) > graph.size()) {
      return false;
    }
    graph.edge(line.number(), from - 1, to - 1);
    return true;
  }

  /** A vertex's weight or place, or a generator's parameter, does not bear on a colouring. */
  private void checkDescriptor(GraphLine line, List<String> words) {
    if (words.stream().skip(1).noneMatch(Columns::isNumber)) {
      checkComment(line);
    }
  }

  private void checkComment(GraphLine line) {
    if (COMMENT.matcher(line.text()).lookingAt()) {
      return;
    }
    if (headerLine != 0) {
      graph.checkEncoding(line.number(), line.text());
      throw graph.error(
          line.number(),
          line.quoted() + " is not a DIMACS header or edge; start a comment with \"c \"");
    }
    skipTitle(line);
  }

  private void readHeader(GraphLine line, List<String> words) {
    if (headerLine != 0) {
      throw graph.error(line.number(), "a second header; the first is on line " + headerLine);
    }
    if (words.size() != 4 || !FORMATS.contains(Ascii.toLowerCase(words.get(1)))) {
      throw graph.error(line.number(), "expected " + HEADER_FORM + ", not " + line.quoted());
    }
    graph.numberVertices(line.number(), wholeNumber(line, words.get(2)), 1);
    declaredEdges = wholeNumber(line, words.get(3));
    graph.checkSize(line.number(), 0, declaredEdges);
    headerLine = line.number();
  }

  private void readEdge(GraphLine line, List<String> words) {
    if (headerLine == 0) {
      throw graph.error(line.number(), "an edge comes before the header " + HEADER_FORM);
    }
    boolean weighted = words.size() == 4 && Columns.isNumber(words.get(3));
    if (words.size() != 3 && !weighted) {
      throw graph.error(line.number(), "expected \"e VERTEX VERTEX\", not " + line.quoted());
    }
    graph.edge(line.number(), vertex(line, words.get(1)), vertex(line, words.get(2)));
  }

  private int vertex(GraphLine line, String word) {
    long vertex = wholeNumber(line, word);
    if (vertex < 1 || vertex > graph.size()) {
      throw graph.error(
          line.number(), "vertex " + word + " is outside the header's range, 1 to " + graph.size());
    }
    return (int) vertex - 1;
  }

  /** Published headers count the lines, the distinct edges, or both directions of each edge. */
  @Override
  void finish() {
    if (headerLine == 0) {
      throw graph.error(
          0, "the DIMACS header " + HEADER_FORM + " is missing; --format names any other format");
    }
    int listed = graph.listed();
    long distinct = graph.adjacency().edgeCount();
    if (declaredEdges == listed || declaredEdges == distinct) {
      return;
    }
    String mismatch = "the header declares " + declaredEdges + " edges but the file has " + listed;
    if (declaredEdges < listed) {
      graph.warn(headerLine, mismatch + "; all were read");
    } else if (listed == distinct + graph.loops() && declaredEdges == 2L * listed) {
      graph.warn(headerLine, mismatch + ", so it counts each in both directions");
    } else {
      throw graph.error(headerLine, mismatch + "; if none is missing, correct the header");
    }
  }
}
