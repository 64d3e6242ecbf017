package dev.csp.problems.sudoku.io;

import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.Parsed.Fault;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The {@link CellSymbols} on one line: a row of a grid, or a whole puzzle. */
final class CellRow {
  /** The widest row of a grid, with a margin on each side. */
  static final int WIDEST = Boxes.MAX_SIDE + 2;

  /** What can part a row from the one above it. */
  enum Divider {
    NONE,
    RULE,
    BLANK_LINE
  }

  final int line;
  final int[] symbols;

  /** Into how many parts the line is divided by bars, and by wide spaces; or 0. */
  int barredParts;

  int spacedParts;
  Divider above = Divider.NONE;

  /** A line above this one that is a title if this is a row, and otherwise a damaged puzzle. */
  @Nullable Fault heading;

  CellRow(int line, int[] symbols) {
    this.line = line;
    this.symbols = symbols;
  }

  /** Returns how many cells most rows have. Fillers count only if there is nothing else. */
  static int usualWidth(List<CellRow> rows) {
    int[] counts = new int[WIDEST + 1];
    int usual = rows.get(0).width();
    for (CellRow row : rows) {
      if (!row.isFiller() && ++counts[row.width()] >= counts[usual]) {
        usual = row.width();
      }
    }
    return usual;
  }

  int width() {
    return symbols.length;
  }

  boolean has(IntPredicate test) {
    for (int symbol : symbols) {
      if (test.test(symbol)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether it is all dashes, say, or empty fields: a rule, a spacer or a row of blanks.
   */
  boolean isFiller() {
    return !has(symbol -> !CellSymbols.isBlank(symbol) || symbol == CellSymbols.DOT);
  }

  CellRow slice(int from, int to) {
    if (to - from == width()) {
      return this;
    }
    CellRow part = new CellRow(line, Arrays.copyOfRange(symbols, from, to));
    part.above = above;
    return part;
  }
}
