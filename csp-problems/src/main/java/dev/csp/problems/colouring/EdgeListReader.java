package dev.csp.problems.colouring;

import static dev.csp.problems.colouring.Columns.field;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.csp.problems.colouring.GraphText.Line;
import dev.csp.problems.colouring.graph.Adjacency;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an edge list or CSV: on each line two names for an edge, or one for a vertex. */
final class EdgeListReader {
  /** A remark, or the line with which a spreadsheet names its separator. */
  private static final Pattern COMMENT = Pattern.compile("\\h*([#%]+|//)(\\h|$)|sep=.$");

  private static final Pattern MARKED = Pattern.compile("\\h*([#%]|//)");
  private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(",;");
  private static final String IF_TITLE = "if it is a title, start it with \"# \"";
  private static final String ONE_EDGE =
      " looks like a list of neighbours; give one edge to a line";

  private final GraphText lines;
  private final ListedEdges edges;
  private final VertexNames names;
  private final Columns columns;
  private final Opening opening;
  private final NeighbourPairs pairs = new NeighbourPairs();
  private final @Nullable Header header;
  private @Nullable Line firstRow;
  private @Nullable Line firstWithExtras;
  private boolean someLackExtras;

  EdgeListReader(GraphText lines) throws IOException {
    this.lines = lines;
    this.edges = new ListedEdges(lines);
    this.names = new VertexNames(lines);
    List<Line> start = lines.preview().stream().filter(line -> !starts(COMMENT, line)).toList();
    this.columns = new Columns(start);
    this.opening = Opening.of(start, columns, lines);
    this.header = opening.header();
  }

  NumberedGraph<String> read() throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (line.number() == opening.headerLine() || starts(COMMENT, line)) {
        continue;
      }
      lines.checkEncoding(line);
      if (line.number() < opening.headerLine()) {
        lines.warn(line.number(), "skipped " + line.quoted() + " as a title above the header");
      } else if (starts(MARKED, line)) {
        lines.warn(line.number(), "skipped " + line.quoted() + " as a comment; quote such a name");
      } else {
        readRow(line);
      }
    }
    if (names.size() == 0) {
      throw lines.error(0, "there is no graph here: expected DIMACS, or two names on each line");
    }
    checkThirdColumn();
    checkNeighbourPairs();
    Adjacency graph = edges.build(names.size());
    warnOfDoubtfulEdge(graph);
    names.warnOfAlike();
    return NumberedGraph.of(names.inOrder(), graph);
  }

  private static boolean starts(Pattern pattern, Line line) {
    // Nearly every line starts with a name, which is quicker to tell.
    String text = line.text();
    return (!Character.isLetterOrDigit(text.charAt(0)) || text.startsWith("sep="))
        && pattern.matcher(text).lookingAt();
  }

  private void readRow(Line line) {
    List<String> fields = columns.split(line);
    if (fields == null) {
      throw lines.error(
          line.number(),
          "a quoted name must end on its line, before " + columns.separator() + " or the end");
    }
    if (header != null && fields.equals(header.fields())) {
      // Files that are joined end to end repeat their header.
      return;
    }
    if (fields.size() == 1
        || (columns.separator() == Separator.BLANKS && PUNCTUATION.matchesAnyOf(line.text()))) {
      checkSeparator(line);
    }
    checkExtraFields(line, fields);
    String from = field(fields, header == null ? 0 : header.from());
    String to = field(fields, header == null ? 1 : header.to());
    if (!from.isEmpty() && !to.isEmpty()) {
      pairs.see(line.text(), from, to);
      edges.add(line.number(), number(line, from), number(line, to), from);
    } else if (!from.isEmpty() || !to.isEmpty()) {
      if (names.size() == 0 && header == null) {
        lines.warn(line.number(), "read " + line.quoted() + " as a vertex; " + IF_TITLE);
      } else if (fields.size() == 1 || from.isEmpty()) {
        lines.warn(line.number(), "read " + line.quoted() + " as a vertex with no edge");
      }
      number(line, from + to);
    } else if (Columns.width(fields) > 0) {
      throw lines.error(line.number(), line.quoted() + " has no name where one is expected");
    }
    firstRow = firstRow == null ? line : firstRow;
  }

  private void checkSeparator(Line line) {
    Separator usual = columns.separator();
    Separator own = Separator.of(List.of(line.text()));
    boolean alike = own == usual || (own == Separator.TAB && usual == Separator.BLANKS);
    if (!alike && own != Separator.HYPHEN && own.divides(line.text())) {
      throw lines.error(
          line.number(),
          "expected two names separated by %s, as on other lines, not %s; quote a lone name or, %s"
              .formatted(usual, line.quoted(), IF_TITLE));
    }
  }

  /** Other columns are safe to ignore under a header, or as one number, which is a weight. */
  private void checkExtraFields(Line line, List<String> fields) {
    if (header != null ? header.hasNeighbourList(fields) : field(fields, 0).endsWith(":")) {
      throw lines.error(line.number(), line.quoted() + ONE_EDGE);
    }
    int width = Columns.width(fields);
    someLackExtras |= width == 2;
    if (width <= 2) {
      return;
    }
    if (header == null
        ? width > 3 || !Header.isNumber(fields.get(2))
        : width > Columns.width(header.fields())) {
      throw lines.error(
          line.number(),
          ("expected two names but %s has %s fields; give one edge to a line, quote a name that"
                  + " contains %s, add a header with \"from\" and \"to\" or, %s")
              .formatted(line.quoted(), width, columns.separator(), IF_TITLE));
    }
    if (firstWithExtras == null) {
      firstWithExtras = line;
      lines.warn(
          line.number(),
          "took columns %s and %s as an edge's ends and ignored the rest, here and on later lines"
              .formatted(
                  header == null ? 1 : header.from() + 1, header == null ? 2 : header.to() + 1));
    }
  }

  /** A number that only some rows have, and that names a vertex, is hardly a weight. */
  private void checkThirdColumn() {
    if (header == null
        && someLackExtras
        && firstWithExtras != null
        && names.find(field(columns.splitOrNone(firstWithExtras), 2)) != null) {
      throw lines.error(
          firstWithExtras.number(),
          firstWithExtras.quoted() + ONE_EDGE + ", or add a header such as \"from,to,weight\"");
    }
  }

  private void checkNeighbourPairs() {
    if (firstRow != null && pairs.areLikely(name -> names.find(name) != null)) {
      throw lines.error(firstRow.number(), firstRow.quoted() + ONE_EDGE + ", or quote the names");
    }
  }

  /**
   * The first edge may be a header in unknown words if it touches no other, or a pair of counts.
   */
  private void warnOfDoubtfulEdge(Adjacency graph) {
    Line doubtful = opening.doubtful();
    if (doubtful != null) {
      List<String> ends = columns.splitOrNone(doubtful).subList(0, 2);
      if (ends.stream().map(names::find).allMatch(end -> end != null && graph.degree(end) == 1)
          && !Header.isNumber(ends.get(0))) {
        warnOfEdge(doubtful, "is a header");
      }
    }
    if (header == null && firstRow != null && areCounts(columns.splitOrNone(firstRow))) {
      warnOfEdge(firstRow, "counts the vertices and edges");
    }
  }

  private boolean areCounts(List<String> fields) {
    Integer vertices = Ints.tryParse(field(fields, 0));
    return vertices != null
        && vertices >= Math.max(3, names.size() - 2)
        && field(fields, 1).equals(Integer.toString(edges.listed() - 1));
  }

  private void warnOfEdge(Line line, String otherwise) {
    lines.warn(
        line.number(),
        "read %s as an edge; if it %s, start it with \"# \"".formatted(line.quoted(), otherwise));
  }

  private int number(Line line, String name) {
    int number = names.number(line.number(), name);
    edges.checkSize(line.number(), names.size(), 0);
    return number;
  }
}
