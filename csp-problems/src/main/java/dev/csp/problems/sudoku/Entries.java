package dev.csp.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.SudokuReader.Entry;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Turns the rows of each puzzle into a grid or an error, and queues it for the reader. */
final class Entries {
  /** The widest row of a grid, with a margin on each side. */
  static final int WIDEST_ROW = BoxShape.MAX_SIDE + 2;

  private final String source;
  private final @Nullable BoxShape given;
  private final Queue<Entry> ready = new ArrayDeque<>();
  private boolean begun;

  Entries(String source, @Nullable BoxShape given) {
    this.source = source;
    this.given = given;
  }

  @Nullable BoxShape givenShape() {
    return given;
  }

  /** Returns whether a line's length shows that it is no row of a grid. */
  boolean isWholePuzzle(Row row) {
    return row.width() > WIDEST_ROW || (given != null && row.width() == given.cellCount());
  }

  /** Adds a puzzle that is written on one line. */
  void addLine(Row row) {
    int side = given != null ? given.side() : (int) Math.round(Math.sqrt(row.width()));
    int cells = side * side;
    if (row.width() == cells && side >= BoxShape.MIN_SIDE) {
      add(List.of(row), side);
    } else if (given == null && side < BoxShape.MIN_SIDE) {
      addError(
          row.line,
          "a lone row of %s cells is neither a puzzle nor a grid; a comment starts with #"
              .formatted(row.width()));
    } else {
      addError(
          row.line,
          "the line has %s cells, but a puzzle of %sx%s has %s"
              .formatted(row.width(), side, side, cells));
    }
  }

  /** Adds a puzzle that is written with a line for each row. */
  void addGrid(List<Row> rows) {
    for (Row row : rows) {
      if (row.width() != rows.size()) {
        queueError(rows.get(0).line, row.line, wrongWidth(row, rows.size()));
        return;
      }
    }
    add(rows, rows.size());
  }

  static String wrongWidth(Row row, int side) {
    return "the row has %s cells, but those around it have %s".formatted(row.width(), side);
  }

  private void add(List<Row> rows, int side) {
    int line = rows.get(0).line;
    try {
      BoxShape shape = given != null ? given : BoxShape.forSide(side);
      checkArgument(shape.side() == side, "a grid of side %s cannot have %s boxes", side, shape);
      queue(new Entry(line, Decoder.decode(rows, shape), null));
    } catch (Decoder.BadCell bad) {
      queueError(line, bad.line, String.valueOf(bad.getMessage()));
    } catch (IllegalArgumentException bad) {
      addError(line, String.valueOf(bad.getMessage()));
    }
  }

  void addError(int line, String cause) {
    queueError(line, line, cause);
  }

  private void queueError(int firstLine, int line, String cause) {
    queue(new Entry(firstLine, null, new InputException(source, line, cause)));
  }

  private void queue(Entry entry) {
    begun = true;
    ready.add(entry);
  }

  /** Ends the text, which must have held something. */
  void finish() {
    if (!begun) {
      addError(0, "there is no puzzle; give one on a line, or a grid with a line for each row");
    }
  }

  boolean hasBegun() {
    return begun;
  }

  boolean isEmpty() {
    return ready.isEmpty();
  }

  Entry remove() {
    return ready.remove();
  }
}
