package dev.csp.problems.queens.bitmask.half;

/**
 * Every way to fill a few neighbouring rows of a half with queens, using exactly the given columns.
 */
final class RowPlacements {
  private static final int PATTERN_SHIFT = 56;

  /** Each placement as a byte for each row's column, the first row lowest, below its pattern. */
  final long[] queens;

  final long[] words;
  int size;

  private final Half half;
  private final int firstRow;
  private final boolean endsHalf;

  RowPlacements(Half half, int firstRow, int columns) {
    this.half = half;
    this.firstRow = firstRow;
    endsHalf = firstRow + Integer.bitCount(columns) == half.rows;
    queens = new long[atMost(Integer.bitCount(columns))];
    words = new long[queens.length];
    extend(firstRow, columns, 0, 0, -1, 0, 0);
  }

  /** Returns the number of placements on so many columns if no two queens ever clashed. */
  static int atMost(int columns) {
    int placements = 1;
    for (int left = columns; left > 1; left--) {
      placements *= left;
    }
    return placements;
  }

  /** Returns the column of a placement's queen, counting rows from the placement's first. */
  static int column(long queens, int row) {
    return (int) (queens >>> (row * Byte.SIZE)) & 0xFF;
  }

  static int pattern(long queens) {
    return (int) (queens >>> PATTERN_SHIFT);
  }

  private void extend(
      int row, int unused, int rising, int falling, int innermost, long placed, long word) {
    int index = row - firstRow;
    for (int free = unused & ~(rising | falling); free != 0; free &= free - 1) {
      int queen = Integer.lowestOneBit(free);
      int column = Integer.numberOfTrailingZeros(queen);
      int allowed = innermost & half.innermostColumns(row, column);
      long extended = placed | (long) column << (index * Byte.SIZE);
      if (index > 0) {
        long bit = half.patternBit(half.side(column(placed, index - 1)), row, column);
        extended |= bit << (PATTERN_SHIFT + Integer.bitCount(unused) - 1);
      }
      long joined = word | half.word(row, column);
      int left = unused ^ queen;
      if (endsHalf && ((left == 0 ? queen : left) & allowed) == 0) {
        continue;
      }
      if (left != 0) {
        extend(
            row + 1,
            left,
            (rising | queen) << 1,
            (falling | queen) >>> 1,
            allowed,
            extended,
            joined);
      } else {
        queens[size] = extended;
        words[size++] = joined;
      }
    }
  }
}
