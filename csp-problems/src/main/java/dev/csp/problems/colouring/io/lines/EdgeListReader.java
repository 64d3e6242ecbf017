package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Columns.field;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads an edge list or CSV: on each line two names for an edge, or one for a vertex. */
public final class EdgeListReader extends Reading {
  private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(",;");
  private static final CharMatcher LIST_MARKS = CharMatcher.anyOf(",;:|>→").precomputed();
  private static final Splitter LIST = Splitter.on(Pattern.compile("[,;:|→]|->")).trimResults();
  private static final Splitter PAIR = Splitter.on(Pattern.compile("[-–—,;:|→>/]+")).trimResults();
  private static final Pattern END = Pattern.compile("(?i)end|eof");
  private static final int MARKED_LINES_KEPT = 1_000;
  private static final String IF_TITLE = "if it is a title, start it with \"# \"";
  private static final String IF_LIST = "for lists of neighbours give --format neighbours";

  private final Columns columns;
  private final EdgeListHeader header;

  /** Whether this reading fits only a file with a header. */
  private final boolean needsHeader;

  private final List<GraphLine> marked = new ArrayList<>();
  private @Nullable GraphLine firstRow;
  private @Nullable GraphLine firstWithExtras;
  private boolean someLackExtras;
  private boolean hasUndividedRow;
  private boolean wordsOnlyAtTop = true;
  private int rowsOfNumbers;
  private boolean firstColumnCounts = true;
  private final BitSet inFirstColumn = new BitSet();
  private final BitSet inSecondColumn = new BitSet();

  /** The first row with a 0 after its ends, and whether that column has only zeros and ones. */
  private @Nullable GraphLine firstZero;

  private boolean onlyBits = true;

  private EdgeListReader(
      GraphLines lines, EdgeListHeader header, boolean needsHeader, GraphDraft graph) {
    super(graph);
    this.columns = lines.columns();
    this.header = header;
    this.needsHeader = needsHeader;
  }

  /** Returns the reading in which only known words make a header. */
  public static Reading plain(GraphLines lines, GraphDraft graph) {
    return new EdgeListReader(lines, lines.header(), false, graph);
  }

  /** Returns the reading in which a header or a title comes first, in whatever words. */
  public static Reading withHeader(GraphLines lines, GraphDraft graph) {
    if (lines.header().exists() && !graph.isChosen()) {
      return new EdgeListReader(lines, EdgeListHeader.NONE, true, graph);
    }
    EdgeListHeader header = EdgeListHeader.find(lines.firstRows(), lines.columns(), true);
    if (graph.isChosen() && !header.exists() && !lines.firstRows().isEmpty()) {
      GraphLine first = lines.firstRows().get(0);
      header = EdgeListHeader.of(first, lines.columns().splitOrNone(first), List.of(), true);
    }
    return new EdgeListReader(lines, header, true, graph);
  }

  @Override
  void read(GraphLine line) {
    if (needsHeader && !header.exists()) {
      throw graph.error(line.number(), "there is no header");
    }
    if (line.isMarked()) {
      if (!line.isComment() && marked.size() < MARKED_LINES_KEPT) {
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
      int first = graph.vertex(at, from);
      int second = graph.vertex(at, to);
      inFirstColumn.set(first);
      inSecondColumn.set(second);
      graph.edge(at, first, second);
      firstColumnCounts = firstColumnCounts && isRowNumber(from);
      if (wordsOnlyAtTop) {
        boolean numbers = Columns.isNumber(from) && Columns.isNumber(to);
        wordsOnlyAtTop = numbers ? graph.listed() > 1 : rowsOfNumbers == 0;
        rowsOfNumbers += numbers ? 1 : 0;
      }
    } else if (!from.isEmpty() || !to.isEmpty()) {
      graph.vertex(at, from + to);
      boolean isUnlikeAName =
          END.matcher(from).matches()
              || (Columns.isNumber(graph.name(0)) && !Columns.isNumber(from));
      if (Columns.width(fields) > Math.max(header.from(), header.to()) + 1
          || (fields.size() == 1 && graph.listed() > 0 && isUnlikeAName)) {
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

  private boolean isRowNumber(String name) {
    int row = graph.listed() - (graph.name(0).equals("0") ? 1 : 0);
    return name.equals(Integer.toString(row));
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
    String weight = field(fields, Math.max(header.from(), header.to()) + 1);
    onlyBits &= weight.equals("0") || weight.equals("1");
    firstZero = firstZero == null && weight.equals("0") ? line : firstZero;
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
    if (wordsOnlyAtTop && rowsOfNumbers > 1) {
      graph.doubt(
          firstRow.number(),
          "the rows with words, above those with only numbers, may be labels or counts",
          "remove them, or put a line with only # below labels",
          "read them as edges");
    }
    marked.forEach(this::checkIsComment);
  }

  @Override
  void checkNames() {
    IntStream.range(0, graph.size()).forEach(this::checkIsOneName);
    LookAlikes.doubt(graph);
    if (!inFirstColumn.intersects(inSecondColumn)) {
      LookAlikes.doubtTrimmings(graph);
    }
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
    if (!header.exists() && firstColumnCounts && graph.loops() > 0) {
      graph.doubt(
          line.number(),
          "the first column may number the rows",
          "add a header with \"from\" and \"to\"",
          "take the first two");
    }
    if (onlyBits && firstZero != null) {
      graph.doubt(
          firstZero.number(),
          "the 0 in " + firstZero.quoted() + " may mean that there is no edge",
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

  private void checkIsOneName(int vertex) {
    String name = graph.name(vertex);
    if (!inFirstColumn.get(vertex) && LookAlikes.NOTHING.matcher(name).matches()) {
      graph.doubt(
          graph.lineOf(vertex),
          '"' + name + "\" may mean that there is no neighbour",
          "leave the field empty",
          "read it as a name");
    }
    boolean isLone = !inFirstColumn.get(vertex) && !inSecondColumn.get(vertex);
    if ((isLone || LIST_MARKS.matchesAnyOf(name)) && !Columns.isNumber(name)) {
      List<String> parts = (isLone ? PAIR : LIST).splitToList(name);
      if (parts.size() > 1 && parts.stream().allMatch(graph::has)) {
        graph.doubt(
            graph.lineOf(vertex),
            '"' + name + "\" may be a list of vertices",
            IF_LIST,
            "read it as one name");
      }
    }
  }

  @Override
  String description() {
    return header.exists()
        ? "edges under the header " + header.line().quoted()
        : "an edge or a vertex on every line, from " + (firstRow == null ? "" : firstRow.quoted());
  }
}
