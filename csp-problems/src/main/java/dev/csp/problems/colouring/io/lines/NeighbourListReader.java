package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Separator.BAR;
import static dev.csp.problems.colouring.io.lines.Separator.BLANKS;
import static dev.csp.problems.colouring.io.lines.Separator.COMMA;
import static dev.csp.problems.colouring.io.lines.Separator.SEMICOLON;
import static dev.csp.problems.colouring.io.lines.Separator.TAB;
import static java.util.Collections.disjoint;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import dev.csp.problems.InputException;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an adjacency list: on each line a vertex, which is its head, and then its neighbours. */
public final class NeighbourListReader extends Reading {
  private static final Pattern POINTER = Pattern.compile(":|=>|" + Separator.ARROWS);
  private static final Pattern MARK = Pattern.compile(POINTER + "|[\\t;,|]");

  /** The start of a tuple or of attributes, as programs print edges. */
  private static final Pattern OPEN_BRACKET = Pattern.compile("[{\\[]|^\\([^)]*+$");

  private static final Pattern ONE_COLON = Pattern.compile("[^:,;|\\t\"{]++:\\h[^:]*+");
  private static final Pattern HEADING =
      Pattern.compile("(?i)\\h*(\\d+(\\h+\\d+)?|[^:]*\\b(lists?|graph|neighbou?rs):?)\\h*");
  private static final CharMatcher PADDING = CharMatcher.anyOf(",;|").or(CharMatcher.whitespace());
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("[]{}").or(PADDING);

  /** A line, cut at its first mark. Without a mark, all of it is the head. */
  private record Row(String head, String mark, String list) {
    static Row of(GraphLine line) {
      String text = PADDING.trimFrom(line.text());
      Matcher mark = MARK.matcher(Separator.mask(text));
      return mark.find()
          ? new Row(
              text.substring(0, mark.start()).strip(),
              mark.group(),
              BRACKETS.trimFrom(text.substring(mark.end())))
          : new Row(text, "", "");
    }

    /** Returns the row without the quotes that a spreadsheet puts around a list in one cell. */
    Row withListUnquoted() {
      return new Row(head, mark, CharMatcher.is('"').trimFrom(list));
    }
  }

  private final EdgeListHeader header;

  /** What follows the head. It is empty if only blanks do. */
  private final String mark;

  /** The line of a header in words of its own, or 0. */
  private final int ownHeader;

  private final boolean listsAreQuoted;
  private final Separator separator;
  private final BitSet heads = new BitSet();

  /** The vertices in lists of more than one. */
  private final BitSet inLongLists = new BitSet();

  /** The first row, if it is in words that could be a header or a title. */
  private @Nullable GraphLine apart;

  private int firstRowVertices;
  private @Nullable GraphLine firstLongRow;

  public NeighbourListReader(GraphLines lines, GraphDraft graph) {
    super(graph);
    header = lines.header();
    List<Row> all =
        lines.firstRows().stream()
            .filter(line -> line.number() > header.line().number())
            .map(Row::of)
            .filter(row -> !row.mark.isEmpty())
            .toList();
    Multiset<String> marks = ImmutableMultiset.copyOf(Lists.transform(all, Row::mark));
    mark = marks.elementSet().stream().max(comparingInt(marks::count)).orElse("");
    Optional<Separator> plain = separatorIn(all);
    Optional<Separator> quoted = separatorIn(all.stream().map(Row::withListUnquoted).toList());
    listsAreQuoted = plain.isEmpty() && quoted.isPresent() && !isPointer(mark);
    boolean headsHaveBlanks = all.stream().anyMatch(row -> BLANKS.splits(row.head));
    separator = (listsAreQuoted ? quoted : plain).orElse(headsHaveBlanks ? TAB : BLANKS);
    ownHeader = header.exists() ? 0 : headerAboveMutualLists(lines.firstRows());
    // No edge list has one colon, and a blank after it, on most of its lines.
    List<String> texts = Lists.transform(lines.firstRows(), GraphLine::text);
    confirmed = 2 * texts.stream().filter(ONE_COLON.asMatchPredicate()).count() > texts.size();
  }

  /**
   * Where the other lists all agree, a first row whose neighbour has no list is not one of them.
   */
  private int headerAboveMutualLists(List<GraphLine> start) {
    SetMultimap<String, String> lists = HashMultimap.create();
    for (GraphLine line : Iterables.skip(start, 1)) {
      List<String> names = namesOrNone(line);
      names.stream().skip(1).forEach(name -> lists.put(names.get(0), name));
    }
    List<String> first = start.isEmpty() ? List.of() : namesOrNone(start.get(0));
    boolean isHeader =
        lists.size() > lists.keySet().size()
            && lists.entries().stream()
                .allMatch(it -> lists.containsEntry(it.getValue(), it.getKey()))
            && first.size() > 1
            && first.stream().noneMatch(Columns::isNumber)
            && start.stream().skip(1).map(this::namesOrNone).allMatch(row -> disjoint(row, first));
    return isHeader ? start.get(0).number() : 0;
  }

  private List<String> namesOrNone(GraphLine line) {
    try {
      return names(line);
    } catch (InputException misfit) {
      return List.of();
    }
  }

  private static Optional<Separator> separatorIn(List<Row> rows) {
    return Stream.of(TAB, BAR, SEMICOLON, COMMA)
        .filter(each -> rows.stream().anyMatch(row -> each.splits(Separator.mask(row.list))))
        .findFirst();
  }

  private static boolean isPointer(String mark) {
    return POINTER.matcher(mark).matches();
  }

  private boolean hasNeighbourHeader() {
    return EdgeListHeader.meansNeighbours(Columns.field(header.fields(), 1));
  }

  @Override
  void read(GraphLine line) {
    int at = line.number();
    if (line.isMarked()) {
      if (!line.isComment() && !mark.isEmpty() && Row.of(line).mark.equals(mark)) {
        doubtComment(line);
      }
    } else if (at == ownHeader
        || (graph.size() == 0 && isPointer(mark) && HEADING.matcher(line.text()).matches())) {
      skipTitle(line);
    } else if (at > header.line().number()) {
      readRow(line, names(line));
    } else if (at < header.line().number() || !header.namesEnds()) {
      skipTitle(line);
    } else if (!hasNeighbourHeader()) {
      unlessChosen(at, "this is the header of an edge list");
    }
  }

  /** Returns the head and then the list. */
  private List<String> names(GraphLine line) {
    Row row = listsAreQuoted ? Row.of(line).withListUnquoted() : Row.of(line);
    List<String> head = (mark.isEmpty() ? BLANKS : TAB).split(row.head);
    List<String> list =
        NameChecks.NOTHING.matcher(row.list).matches() ? List.of() : separator.split(row.list);
    if (head == null
        || list == null
        || !(row.mark.isEmpty() || row.mark.equals(mark))
        || OPEN_BRACKET.matcher(Separator.mask(row.head)).find()
        || !isPlainList(Separator.mask(row.list))) {
      throw graph.error(
          line.number(),
          "expected a vertex and its neighbours, as on other lines, not " + line.quoted());
    }
    return Stream.concat(head.stream(), list.stream().filter(name -> !name.isEmpty())).toList();
  }

  private boolean isPlainList(String list) {
    return !POINTER.matcher(list).find()
        && (mark.isEmpty() || separator.isMarkedBy(mark) || !list.contains(mark));
  }

  private void readRow(GraphLine line, List<String> names) {
    int at = line.number();
    boolean isFirst = graph.size() == 0;
    if (isFirst && names.size() == 2 && EdgeListHeader.meansNeighbours(names.get(1))) {
      return;
    }
    int head = graph.vertex(at, names.get(0));
    if (heads.get(head)) {
      unlessChosen(at, "a second line starts with " + names.get(0));
    }
    heads.set(head);
    for (String name : names.subList(1, names.size())) {
      boolean isWeight =
          Columns.isNumber(name) && (name.contains(".") || !Columns.isNumber(names.get(0)));
      int neighbour = graph.vertex(at, name);
      if (!isPointer(mark) && (isWeight || neighbour == head)) {
        unlessChosen(at, name + " is more likely a weight than a neighbour");
      }
      if (names.size() > 2) {
        inLongLists.set(neighbour);
        firstLongRow = firstLongRow == null ? line : firstLongRow;
      }
      graph.edge(at, head, neighbour);
    }
    if (isFirst) {
      boolean isEmptyList = names.size() == 1 && !Row.of(line).mark.isEmpty();
      apart = isEmptyList || Columns.isNumber(names.get(0)) ? null : line;
      firstRowVertices = graph.size();
    }
  }

  @Override
  void finish() {
    if (graph.size() == 0) {
      throw graph.error(0, "there is no graph here: expected a vertex and its neighbours");
    }
    // Blanks and quotes divide a cell only if that yields some vertex that has a line.
    boolean plural = hasNeighbourHeader() && header.fields().get(1).matches("(?i).*s");
    boolean mayBeOneName = !mark.isEmpty() && (listsAreQuoted ? !plural : separator == BLANKS);
    boolean announced = isPointer(mark) || hasNeighbourHeader();
    if (!mark.equals(":")
        && (inLongLists.isEmpty() || (mayBeOneName && !inLongLists.intersects(heads)))) {
      unlessChosen(0, "this is an edge list");
    }
    int headless = heads.nextClearBit(0);
    if (headless < graph.size()
        && (!announced || 2 * heads.cardinality() <= graph.size() || endsEveryList(headless))) {
      graph.doubt(
          firstLongRow == null ? graph.lineOf(headless) : firstLongRow.number(),
          "this may be a list of neighbours, but \"" + graph.name(headless) + "\" starts no line",
          "if it is an edge, give two names and quote any that contains the separator",
          "read each line as a list");
    }
    if (apart != null
        && heads.nextSetBit(1) >= firstRowVertices
        && IntStream.range(0, firstRowVertices).map(graph.adjacency()::degree).sum()
            == 2 * (firstRowVertices - 1)) {
      graph.doubt(
          apart.number(),
          apart.quoted() + " may be a header or a title",
          "if it is, start it with \"# \"",
          "read it as a list");
    }

    // Weighted edges can give every number a line by chance, but hardly list each edge twice.
    boolean couldBeWeights = mark.isEmpty() || (!listsAreQuoted && separator.isMarkedBy(mark));
    confirmed |=
        headless == graph.size()
            && (announced
                || !couldBeWeights
                || graph.listed() == 2 * graph.adjacency().edgeCount());
  }

  /** Some programs close each list with a 0 or a -1. */
  private boolean endsEveryList(int vertex) {
    return List.of("0", "-1").contains(graph.name(vertex))
        && graph.adjacency().degree(vertex) == heads.cardinality();
  }

  @Override
  String description() {
    return "a vertex and its neighbours on each line";
  }
}
