package dev.csp.problems.sudoku.io;

import com.google.common.base.Strings;
import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.grid.Spelling;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A puzzle, or the fault that stands in its place. */
public sealed interface Parsed {
  /** Returns the line on which it starts. */
  int line();

  /** Returns whether it is a puzzle whose clues do not clash. */
  default boolean isSound() {
    return this instanceof Clues clues && !clues.boxes.haveClash(clues.cells);
  }

  /** A puzzle. Its cells are in reading order, with 0 for a blank. */
  @SuppressWarnings("ArrayRecordComponent") // The array is handed on, and never changed.
  record Clues(int line, Boxes boxes, byte[] cells, Spelling spelling) implements Parsed {
    IntStream values() {
      return IntStream.range(0, cells.length).map(cell -> cells[cell]).filter(value -> value > 0);
    }

    int topValue() {
      return values().max().orElse(0);
    }

    boolean isFull() {
      return values().count() == cells.length;
    }

    /** Returns whether this has every clue of the other, and more. */
    boolean continues(Clues other) {
      return cells.length == other.cells.length
          && !Arrays.equals(cells, other.cells)
          && IntStream.range(0, cells.length)
              .allMatch(cell -> other.cells[cell] == 0 || other.cells[cell] == cells[cell]);
    }
  }

  /** Why the text that starts on {@code line} is no puzzle. The cause is on {@code faultyLine}. */
  record Fault(int line, int faultyLine, String cause) implements Parsed {
    static Fault on(int line, String cause, Object... details) {
      return new Fault(line, line, Strings.lenientFormat(cause, details));
    }
  }
}
