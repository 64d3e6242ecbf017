package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Columns.field;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a square adjacency matrix, whose rows and columns may have names. */
public final class MatrixReader extends Reading {
  private static final Set<String> NO = Set.of("0", "", "-", ".", "false", "no");
  private static final Set<String> YES = Set.of("1", "x", "true", "yes");
  private static final Set<String> BITS = Set.of("0", "1");
  private static final Pattern PACKED = Pattern.compile("[01]{2,}");

  /** An edge list has at most three columns of numbers. */
  private static final int TOO_WIDE_FOR_EDGES = 4;

  private final Columns columns;

  /** The line on which the matrix or its header starts. Titles, or its size, may be above it. */
  private int firstLine;

  private boolean hasHeader;
  private boolean hasRowNames;
  private int size;
  private final BitSet rowsRead = new BitSet();
  private int rows;
  private boolean onlyBits = true;

  public MatrixReader(GraphLines lines, GraphDraft graph) {
    super(graph);
    this.columns = lines.columns();
    List<GraphLine> start = lines.firstRows();
    int top = 0;
    while (top < Math.min(EdgeListHeader.MAX_TITLES, start.size() - 2)
        && isTitle(cells(start.get(top)), cells(start.get(start.size() - 1)))) {
      top++;
    }
    if (start.size() > top) {
      List<String> first = cells(start.get(top));
      List<String> second = start.size() > top + 1 ? cells(start.get(top + 1)) : first;
      firstLine = start.get(top).number();
      String name = field(second, 0);
      String corner = field(first, 0);
      boolean numbered =
          Columns.isNumber(name)
              && name.equals(field(first, 1))
              && (Columns.isNumber(corner)
                  ? countsUp(first) && second.stream().skip(1).allMatch(BITS::contains)
                  : !corner.equals(field(second, 1)));
      boolean looksOffset = corner.isEmpty() || numbered || first.size() == second.size() - 1;
      hasHeader =
          !first.stream().skip(1).allMatch(MatrixReader::isEntry)
              || (looksOffset && !name.isEmpty() && first.contains(name))
              || (isEntry(name) && start.size() - top == Columns.width(first) + 1);
      hasRowNames = !isEntry(name) || (hasHeader && looksOffset);
      boolean hasCorner = hasRowNames && first.size() >= second.size();
      size = Math.max(0, Columns.width(first) - (hasCorner ? 1 : 0));
      confirmed =
          hasHeader
              && !isEntry(name)
              && looksOffset
              && size > 2
              && second.size() > size
              && second.stream().skip(2).allMatch(MatrixReader::isEntry)
              && !lines.header().namesEnds();
    }
  }

  /** A header lacks at most its corner, and a spreadsheet pads a title with empty cells. */
  private static boolean isTitle(List<String> row, List<String> lastRow) {
    boolean namedRows = !isEntry(field(lastRow, 0)) || row.stream().allMatch(MatrixReader::isEntry);
    return row.size() < lastRow.size() - (namedRows ? 1 : 0)
        || (Columns.width(row) == 1 && !isEntry(row.get(0)));
  }

  private static boolean countsUp(List<String> row) {
    return row.size() > TOO_WIDE_FOR_EDGES
        && IntStream.range(0, row.size()).allMatch(i -> row.get(i).equals(Integer.toString(i)));
  }

  private List<String> cells(GraphLine line) {
    List<String> fields = columns.splitOrNone(line);
    return fields.size() == 1 && PACKED.matcher(fields.get(0)).matches()
        ? Splitter.fixedLength(1).splitToList(fields.get(0))
        : fields;
  }

  private static boolean isEntry(String cell) {
    String word = Ascii.toLowerCase(cell);
    return NO.contains(word) || YES.contains(word) || isNumber(cell);
  }

  /** NumPy prints a whole number with a point after it. */
  private static boolean isNumber(String cell) {
    return Columns.isNumber(cell.endsWith(".") ? cell + "0" : cell);
  }

  @Override
  void read(GraphLine line) {
    if (line.isMarked()) {
      return;
    }
    int at = line.number();
    List<String> cells = cells(line);
    if (at < firstLine) {
      skipTitle(line);
    } else if (at == firstLine && hasHeader) {
      int width = Columns.width(cells);
      cells.subList(width - size, width).forEach(name -> addVertex(line, name));
    } else {
      if (at == firstLine) {
        graph.numberVertices(at, size, 1);
      }
      readRow(line, cells);
    }
  }

  private void addVertex(GraphLine line, String name) {
    if (graph.has(name)) {
      throw graph.error(line.number(), "two rows or columns are called " + name);
    }
    graph.vertex(line.number(), name);
  }

  private void readRow(GraphLine line, List<String> cells) {
    int at = line.number();
    int offset = hasRowNames ? 1 : 0;
    if (cells.size() < size + offset || Columns.width(cells) > size + offset || rows == size) {
      throw graph.error(
          at, "expected %1$s rows of %1$s entries, not %2$s".formatted(size, line.quoted()));
    }
    int row = hasHeader && hasRowNames ? rowCalled(cells.get(0)) : rows;
    if (row < 0 || rowsRead.get(row)) {
      throw graph.error(at, "expected one row for each column, not " + line.quoted());
    }
    if (hasRowNames && !hasHeader) {
      graph.label(row, cells.get(0));
    }
    for (int column = 0; column < size; column++) {
      String cell = cells.get(offset + column);
      // The diagonal often has a mark such as NA.
      if ((column != row || isEntry(cell)) && isEdge(line, cell)) {
        graph.edge(at, row, column);
      }
    }
    rowsRead.set(row);
    rows++;
    confirmed |= onlyBits && rows > 1 && size >= TOO_WIDE_FOR_EDGES;
  }

  /** A row in its column's place may have that name in another letter case. */
  private int rowCalled(String name) {
    int row = graph.find(name);
    return row < 0 && graph.name(rows).equalsIgnoreCase(name) ? rows : row;
  }

  private boolean isEdge(GraphLine line, String cell) {
    String word = Ascii.toLowerCase(cell);
    if (NO.contains(word) || YES.contains(word)) {
      return YES.contains(word);
    }
    if (!isNumber(cell) || cell.startsWith("-")) {
      throw graph.error(line.number(), "expected 0, 1 or a weight above 0, not \"" + cell + '"');
    }
    double weight = Double.parseDouble(cell.replace(',', '.'));
    onlyBits &= weight == 0 || weight == 1;
    return weight != 0;
  }

  @Override
  void finish() {
    if (rows == 0 || rows < size) {
      throw graph.error(0, "expected a square matrix, not %s rows of %s".formatted(rows, size));
    }
    boolean symmetric = graph.listed() == 2 * graph.adjacency().edgeCount();
    if (!(onlyBits || symmetric) || size < (hasHeader && hasRowNames ? 2 : 3)) {
      unlessChosen(0, "this is unlike the matrix of a graph");
    }
    confirmed = true;
  }

  @Override
  String description() {
    return "an adjacency matrix";
  }
}
