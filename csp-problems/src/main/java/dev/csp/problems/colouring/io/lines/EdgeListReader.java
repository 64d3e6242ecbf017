package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Columns.field;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an edge list or CSV: on each line two names for an edge, or one for a vertex. */
public final class EdgeListReader extends Reading {
  private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(",;");

  /** A bracket or a note that a name has throughout its column, as if the line were cut amiss. */
  private static final Pattern TRIMMED =
      Pattern.compile("(\\d+[.)] |[^\\p{L}\\d]+ |\\w*[(\\[{<]).*|.*[)\\]}>]");

  private static final int LINES_KEPT = 1_000;
  private static final String IF_TITLE = "if it is a title, start it with \"# \"";
  private static final String IF_LIST = "for lists of neighbours give --format neighbours";

  private final Columns columns;
  private final EdgeListHeader header;

  private final List<GraphLine> marked = new ArrayList<>();
  private @Nullable GraphLine firstRow;
  private @Nullable GraphLine firstWithExtras;
  private boolean someLackExtras;
  private boolean hasUndividedRow;

  /** The first lines below the header, from which the nature of each column is told. */
  private final List<List<String>> sample = new ArrayList<>();

  private EdgeListReader(GraphLines lines, EdgeListHeader header, GraphDraft graph) {
    super(graph);
    this.columns = lines.columns();
    this.header = header;
  }

  /** Returns the reading in which only known words make a header. */
  public static Reading plain(GraphLines lines, GraphDraft graph) {
    return new EdgeListReader(lines, lines.header(), graph);
  }

  /**
   * Returns the reading with a header or a title in any words, if it differs from the plain one.
   */
  public static @Nullable Reading withHeader(GraphLines lines, GraphDraft graph) {
    EdgeListHeader header = EdgeListHeader.find(lines.firstRows(), lines.columns(), true);
    if (graph.isChosen() && !header.exists() && !lines.firstRows().isEmpty()) {
      GraphLine first = lines.firstRows().get(0);
      header = EdgeListHeader.of(first, lines.columns().splitOrNone(first), List.of(), true);
    }
    boolean differs = graph.isChosen() || (header.exists() && !lines.header().exists());
    return differs ? new EdgeListReader(lines, header, graph) : null;
  }

  @Override
  void read(GraphLine line) {
    if (line.isMarked()) {
      if (!line.isComment() && marked.size() < LINES_KEPT) {
        marked.add(line);
      }
    } else if (line.number() > header.line().number()) {
      readRow(line, fields(line, columns));
    } else if (line.number() < header.line().number() || header.fields().isEmpty()) {
      skipTitle(line);
    }
  }

  private void readRow(GraphLine line, List<String> fields) {
    if (fields.equals(header.fields())) {
      // Files that are joined end to end repeat their header.
      return;
    }
    if (fields.size() == 1
        || (columns.separator() == Separator.BLANKS && PUNCTUATION.matchesAnyOf(line.text()))) {
      checkSeparator(line);
    }
    String from = field(fields, header.from());
    String to = field(fields, header.to());
    if (from.endsWith(":")) {
      unlessChosen(line.number(), line.quoted() + " has a name that ends in a colon");
    }
    checkExtraFields(line, fields);
    int at = line.number();
    if (!from.isEmpty() && !to.isEmpty()) {
      graph.edge(at, graph.vertex(at, from), graph.vertex(at, to));
      if (sample.size() < LINES_KEPT) {
        sample.add(fields);
      }
    } else if (!from.isEmpty() || !to.isEmpty()) {
      graph.vertex(at, from + to);
      if (Columns.width(fields) > Math.max(header.from(), header.to()) + 1) {
        graph.doubt(
            at,
            line.quoted() + " has one name, and may be a total or a remark",
            "remove it",
            "read a lone vertex");
      } else if (fields.size() == 1 && graph.listed() > 0) {
        graph.warn(at, "read " + line.quoted() + " as a vertex with no edge");
      }
    } else if (Columns.width(fields) > 0) {
      throw graph.error(at, line.quoted() + " has no name where one is expected");
    }
    hasUndividedRow |= fields.size() == 1;
    firstRow = firstRow == null ? line : firstRow;
  }

  private void checkSeparator(GraphLine line) {
    Separator usual = columns.separator();
    Separator own = Separator.of(List.of(line.text()));
    boolean alike = own == usual || (own == Separator.TAB && usual == Separator.BLANKS);
    if (!alike && own != Separator.HYPHEN && own.divides(line.text())) {
      throw graph.error(
          line.number(),
          "expected two names separated by %s, as on other lines, not %s; quote a lone name or, %s"
              .formatted(usual, line.quoted(), IF_TITLE));
    }
  }

  /** Other columns are ignored under a header, or as one number, which is a weight. */
  private void checkExtraFields(GraphLine line, List<String> fields) {
    int width = Columns.width(fields);
    someLackExtras |= width == 2;
    if (width <= 2) {
      return;
    }
    List<String> names = header.fields();
    if (names.isEmpty()
        ? width > 3 || !Columns.isNumber(fields.get(2))
        : width > Columns.width(names)) {
      throw graph.error(
          line.number(),
          ("expected two names but %s has %s fields; quote a name that contains %s, add a header"
                  + " with \"from\" and \"to\" or, %s; %s")
              .formatted(line.quoted(), width, columns.separator(), IF_TITLE, IF_LIST));
    }
    firstWithExtras = firstWithExtras == null ? line : firstWithExtras;
  }

  @Override
  void finish() {
    if (firstRow == null || graph.size() == 0) {
      throw graph.error(0, "there is no graph here: expected DIMACS, or two names on each line");
    }
    List<String> names = header.exists() ? columns.splitOrNone(header.line()) : List.of();
    if (!field(names, 0).isEmpty()
        && (graph.has(field(names, header.from())) || graph.has(field(names, header.to())))) {
      unlessChosen(
          header.line().number(), "the header " + header.line().quoted() + " names a vertex");
    }
    if (firstWithExtras != null) {
      checkIgnoredColumns(firstWithExtras);
    }
    if (hasUndividedRow && graph.listed() == 0) {
      graph.doubt(
          firstRow.number(), "no line has two names", "check the file", "read lone vertices");
    }
    if (!sample.isEmpty()
        && shared(header.from(), header.to()) == 0
        && Stream.of(header.from(), header.to())
            .anyMatch(at -> column(at).stream().allMatch(TRIMMED.asMatchPredicate()))) {
      graph.doubt(
          firstRow.number(),
          "every name in one column has a bracket or a number with it",
          "remove those",
          "keep them in the names");
    }
    marked.forEach(this::checkIsComment);
  }

  private Set<String> column(int at) {
    return sample.stream().map(row -> field(row, at)).collect(toSet());
  }

  private int shared(int column, int other) {
    return Sets.intersection(column(column), column(other)).size();
  }

  /** Returns whether the last two of three columns make better ends than the first two. */
  private boolean endsMayComeLast() {
    return sample.stream().noneMatch(row -> row.get(1).equals(field(row, 2)))
        && column(2).stream().allMatch(name -> name.matches("\\d+"))
        && (column(0).stream().anyMatch(name -> name.contains(".") && Columns.isNumber(name))
            || (shared(1, 2) > 0 && graph.loops() > 0)
            || (shared(1, 2) > shared(0, 1)
                && !Sets.union(column(1), column(2)).containsAll(column(0))));
  }

  private void checkIgnoredColumns(GraphLine line) {
    List<String> fields = columns.splitOrNone(line);
    List<String> extras = fields.subList(2, Columns.width(fields));
    if (header.fields().isEmpty()
        ? someLackExtras && graph.has(extras.get(0))
        : header.fields().stream()
            .skip(header.to() + 1L)
            .anyMatch(EdgeListHeader::meansNeighbours)) {
      unlessChosen(line.number(), line.quoted() + " would lose its later neighbours");
    }
    boolean wordsThenNumbers =
        !Columns.isNumber(fields.get(0)) && extras.stream().allMatch(Columns::isNumber);
    if (!header.fields().isEmpty() && !header.namesEnds() && !wordsThenNumbers) {
      graph.doubt(
          header.line().number(),
          "the header does not say which columns hold an edge's ends",
          "call them \"from\" and \"to\"",
          "take the first two");
    }
    if (!header.exists() && endsMayComeLast()) {
      graph.doubt(
          line.number(),
          "the first column may hold weights or number the rows",
          "add a header with \"from\" and \"to\"",
          "take the first two");
    }
    Set<String> next = column(Math.max(header.from(), header.to()) + 1);
    if (next.contains("0") && Set.of("0", "1", "").containsAll(next)) {
      graph.doubt(
          line.number(),
          "a 0 in the column after the ends may mean that there is no edge",
          "remove such rows",
          "read every row as an edge");
    }
    graph.warn(
        line.number(),
        "took columns %s and %s as an edge's ends and ignored the rest, here and on later lines"
            .formatted(header.from() + 1, header.to() + 1));
  }

  /** A line such as "#java,Ann" could be an edge, unless it is a header or an edge struck out. */
  private void checkIsComment(GraphLine line) {
    List<String> fields = columns.splitOrNone(line.withoutMark());
    if (Columns.width(fields) == 2
        && !(graph.has(fields.get(0)) && graph.has(fields.get(1)))
        && !EdgeListHeader.of(line, fields, List.of(), true).namesEnds()
        && !Columns.isNumber(graph.name(0))) {
      doubtComment(line);
    }
  }

  @Override
  String description() {
    return header.exists()
        ? "edges under the header " + header.line().quoted()
        : "an edge or a vertex on every line, from " + (firstRow == null ? "" : firstRow.quoted());
  }
}
