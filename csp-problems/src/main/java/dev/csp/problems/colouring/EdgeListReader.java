package dev.csp.problems.colouring;

import com.google.common.base.CharMatcher;
import dev.csp.problems.colouring.Lines.Line;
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
  private static final int MAX_TITLE_LINES = 5;
  private static final String IF_TITLE = "if it is a title, start it with \"# \"";

  private final Lines lines;
  private final ListedEdges edges;
  private final VertexNames names;
  private final List<Line> start;
  private final Separator separator;
  private @Nullable Header header;
  private @Nullable Line firstEdgeInDoubt;
  private int headerLine;
  private boolean warnedOfExtras;

  EdgeListReader(Lines lines) throws IOException {
    this.lines = lines;
    this.edges = new ListedEdges(lines);
    this.names = new VertexNames(lines);
    this.start = lines.preview().stream().filter(line -> !starts(COMMENT, line)).toList();
    this.separator = Separator.of(start.stream().map(Line::text).toList());
  }

  NumberedGraph<String> read() throws IOException {
    findHeader();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (line.number() == headerLine || starts(COMMENT, line)) {
        continue;
      }
      lines.checkEncoding(line);
      if (line.number() < headerLine) {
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
    Adjacency graph = edges.build(names.size());
    if (firstEdgeInDoubt != null) {
      warnOfDoubtfulEdge(firstEdgeInDoubt, graph);
    }
    return NumberedGraph.of(names.inOrder(), graph);
  }

  private static boolean starts(Pattern pattern, Line line) {
    return pattern.matcher(line.text()).lookingAt();
  }

  /** A header is near the top, and names nothing in the rows below it. */
  private void findHeader() {
    List<List<String>> rows = start.stream().map(this::fieldsOrNone).toList();
    Line doubtful = null;
    for (int i = 0; i < Math.min(rows.size(), MAX_TITLE_LINES + 1); i++) {
      Line line = start.get(i);
      List<String> fields = rows.get(i);
      if (fields.stream().filter(field -> !field.isEmpty()).count() < 2) {
        continue;
      }
      List<String> below =
          rows.stream().skip(i + 1).flatMap(List::stream).filter(it -> !it.isEmpty()).toList();
      header = Header.named(fields, below).orElse(null);
      if (header == null && doubtful == null && Header.standsOut(fields, below)) {
        header = new Header(0, 1, fields.size());
        lines.warn(line.number(), "took " + line.quoted() + " as a header, not as an edge");
      }
      if (header != null) {
        headerLine = line.number();
        return;
      }
      if (fields.size() == 2 || Header.isNumber(field(fields, 2))) {
        if (below.isEmpty() || below.contains(fields.get(0)) || below.contains(fields.get(1))) {
          break;
        }
        doubtful = doubtful == null ? line : doubtful;
      }
    }
    firstEdgeInDoubt = doubtful;
  }

  /** An edge that touches no other, at the very top, may be a header in unknown words. */
  private void warnOfDoubtfulEdge(Line line, Adjacency graph) {
    List<String> ends = fieldsOrNone(line).subList(0, 2);
    if (ends.stream().map(names::find).allMatch(end -> end != null && graph.degree(end) == 1)
        && !Header.isNumber(ends.get(0))) {
      lines.warn(
          line.number(),
          "read " + line.quoted() + " as an edge; if it is a header, start it with \"# \"");
    }
  }

  private List<String> fieldsOrNone(Line line) {
    List<String> fields = separator.split(line.text());
    return fields == null ? List.of() : fields;
  }

  private void readRow(Line line) {
    List<String> fields = separator.split(line.text());
    if (fields == null) {
      throw lines.error(
          line.number(), "a quoted name must end on its line, before " + separator + " or the end");
    }
    if (fields.size() == 1
        || (separator == Separator.BLANKS && PUNCTUATION.matchesAnyOf(line.text()))) {
      checkSeparator(line);
    }
    checkExtraFields(line, fields);
    String from = field(fields, header == null ? 0 : header.from());
    String to = field(fields, header == null ? 1 : header.to());
    if (!from.isEmpty() && !to.isEmpty()) {
      edges.add(line.number(), number(line, from), number(line, to), from);
    } else if (!from.isEmpty() || !to.isEmpty()) {
      if (names.size() == 0 && header == null) {
        lines.warn(line.number(), "read " + line.quoted() + " as a vertex; " + IF_TITLE);
      } else if (fields.size() == 1 || from.isEmpty()) {
        lines.warn(line.number(), "read " + line.quoted() + " as a vertex with no edge");
      }
      number(line, from + to);
    } else if (fields.stream().anyMatch(field -> !field.isEmpty())) {
      throw lines.error(line.number(), line.quoted() + " has no name where one is expected");
    }
  }

  private void checkSeparator(Line line) {
    Separator own = Separator.of(List.of(line.text()));
    boolean alike = own == separator || (own == Separator.TAB && separator == Separator.BLANKS);
    if (!alike && own.divides(line.text())) {
      throw lines.error(
          line.number(),
          "expected two names separated by %s, as on other lines, not %s; quote a lone name or, %s"
              .formatted(separator, line.quoted(), IF_TITLE));
    }
  }

  /** Other columns are safe to ignore under a header, or as one number, which is a weight. */
  private void checkExtraFields(Line line, List<String> fields) {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).isEmpty()) {
      width--;
    }
    if (width <= 2) {
      return;
    }
    if (header == null ? width > 3 || !Header.isNumber(fields.get(2)) : width > header.width()) {
      throw lines.error(
          line.number(),
          ("expected two names but %s has %s fields; quote a name that contains %s, add a header"
                  + " with \"from\" and \"to\" or, %s")
              .formatted(line.quoted(), width, separator, IF_TITLE));
    }
    if (!warnedOfExtras) {
      warnedOfExtras = true;
      lines.warn(line.number(), "ignored all but the edge's two ends, here and on later lines");
    }
  }

  private static String field(List<String> fields, int column) {
    return column < fields.size() ? fields.get(column) : "";
  }

  private int number(Line line, String name) {
    int number = names.number(line.number(), name);
    edges.checkSize(line.number(), names.size(), 0);
    return number;
  }
}
