package dev.csp.problems.queens.bitmask.join;

import dev.csp.problems.queens.bitmask.board.ColumnSets;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import dev.csp.problems.queens.bitmask.half.Half;

/**
 * A way to cut an open board into a top and a bottom, and its count into parts that each fix the
 * columns of both. It counts about one solution in eight, weighted for the turned and mirrored
 * ones.
 */
abstract sealed class Cut permits EvenCut, OddCut {
  /**
   * One part of the count. Halves whose pattern is over the limit are left out.
   *
   * @param weight what a solution counts for if both its halves are below the limit
   * @param tiedWeight what it counts for otherwise
   */
  record Part(int topColumns, int bottomColumns, int patternLimit, int weight, int tiedWeight) {}

  /** Neighbouring parts differ in their first few columns, and share most of their quarters. */
  private static final int EDGE_COLUMNS = 5;

  final int size;
  final Half top;
  final Half bottom;

  Cut(Half top, Half bottom) {
    size = top.size;
    this.top = top;
    this.bottom = bottom;
  }

  static Cut of(int size) {
    return size % 2 == 0 ? new EvenCut(size) : new OddCut(size);
  }

  final int parts() {
    return ColumnSets.count(2 * bottom.rows, bottom.rows);
  }

  abstract Part part(int number);

  /**
   * Returns how many distinct reflections two sets of columns have if they are the pair chosen to
   * count for them all, or else 0.
   */
  final int reflections(int first, int second) {
    long own = rank(first);
    long mirrored = rank(MaskedBoard.mirror(first, size));
    long turned = rank(MaskedBoard.mirror(second, size));
    if (own > mirrored || own > turned || own > rank(second)) {
      return 0;
    }
    return own == mirrored || own == turned ? 2 : 4;
  }

  /** Scatters the chosen parts evenly, for steady progress, but in runs, for the cache's sake. */
  private long rank(int columns) {
    int central = (columns & MaskedBoard.allColumns(size) >>> EDGE_COLUMNS) >>> EDGE_COLUMNS;
    return ((central * 0x9E3779B9L) << Integer.SIZE) | columns;
  }
}
