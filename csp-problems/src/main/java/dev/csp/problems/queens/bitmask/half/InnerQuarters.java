package dev.csp.problems.queens.bitmask.half;

import dev.csp.problems.queens.bitmask.board.MaskedBoard;

/**
 * Builds tables of every way to fill a half's inner rows from one set of columns. A table is a run
 * of groups with up to 64 members, so that a set of members is one {@code long}. A group holds:
 *
 * <ol>
 *   <li>the set of all its members;
 *   <li>for each {@linkplain #square square} of the outer rows, the members that allow a queen
 *       there;
 *   <li>for each side of the last outer queen, the members that set the pattern's bit at the seam;
 *   <li>for each later bit of the pattern, the members that have it;
 *   <li>the word of each member.
 * </ol>
 */
final class InnerQuarters {
  final int seamOffset;
  final int patternOffset;
  final int wordsOffset;
  final int groupLength;

  private final Half half;

  InnerQuarters(Half half) {
    this.half = half;
    seamOffset = square(half, 0, half.size);
    patternOffset = seamOffset + 2;
    wordsOffset = patternOffset + half.innerRows - 1;
    groupLength = wordsOffset + Long.SIZE;
  }

  /** Returns the offset in a group for a square of the outer rows. It fits a byte, and is not 0. */
  static int square(Half half, int row, int column) {
    return 1 + column * half.outerRows + row;
  }

  /** Returns the length of a table of so many quarters. */
  int tableLength(int quarters) {
    return (quarters + Long.SIZE - 1) / Long.SIZE * wordsOffset + quarters;
  }

  long[] build(int columns) {
    RowPlacements placements = new RowPlacements(half, half.outerRows, columns);
    long[] table = new long[tableLength(placements.size)];
    for (int first = 0; first < placements.size; first += Long.SIZE) {
      Group group = new Group(table, first / Long.SIZE * groupLength);
      int members = Math.min(placements.size - first, Long.SIZE);
      System.arraycopy(placements.words, first, table, group.start + wordsOffset, members);
      for (int member = 0; member < members; member++) {
        group.add(placements.queens[first + member], 1L << member);
      }
      for (int row = 0; row < half.outerRows; row++) {
        group.fillSquares(row);
      }
    }
    return table;
  }

  /** A group while it is filled, with its members sorted by the lines that they occupy. */
  private final class Group {
    private final long[] table;
    private final int start;
    private final long[] bySum = new long[half.size + half.rows];
    private final long[] byDifference = new long[bySum.length];
    private final long[] byInnermostColumn = new long[half.size];

    Group(long[] table, int start) {
      this.table = table;
      this.start = start;
    }

    void add(long queens, long member) {
      table[start] |= member;
      int first = RowPlacements.column(queens, 0);
      table[start + seamOffset] |= member * half.patternBit(0, half.outerRows, first);
      table[start + seamOffset + 1] |= member * half.patternBit(1, half.outerRows, first);
      for (int bits = RowPlacements.pattern(queens); bits != 0; bits &= bits - 1) {
        table[start + patternOffset + Integer.numberOfTrailingZeros(bits)] |= member;
      }
      int column = 0;
      for (int row = half.outerRows; row < half.rows; row++) {
        column = RowPlacements.column(queens, row - half.outerRows);
        bySum[column + row] |= member;
        byDifference[column - row + half.rows] |= member;
      }
      byInnermostColumn[column] |= member;
    }

    void fillSquares(int row) {
      for (int column = 0; column < half.size; column++) {
        long barred = bySum[column + row] | byDifference[column - row + half.rows];
        int barredColumns = ~half.innermostColumns(row, column) & MaskedBoard.allColumns(half.size);
        for (; barredColumns != 0; barredColumns &= barredColumns - 1) {
          barred |= byInnermostColumn[Integer.numberOfTrailingZeros(barredColumns)];
        }
        table[start + square(half, row, column)] = ~barred;
      }
    }
  }
}
