package dev.csp.problems.queens.bitmask.half;

/**
 * Builds and reads a table of every way to fill a half's outer rows from one set of columns, in
 * order of pattern. A table is one flat array, because listing halves is bound by cache misses.
 */
final class OuterQuarters {
  /** The distance between two quarters in a table. */
  static final int STRIDE = 2;

  private static final int SIDE_SHIFT = 56;
  private static final int PATTERN_SHIFT = 57;

  private OuterQuarters() {}

  static long[] build(Half half, int columns) {
    RowPlacements placements = new RowPlacements(half, 0, columns);
    long[] table = new long[placements.size * STRIDE];
    for (int i = 0; i < placements.size; i++) {
      insert(table, i * STRIDE, placements.words[i], describe(half, placements.queens[i]));
    }
    return table;
  }

  private static long describe(Half half, long queens) {
    long squares = 0;
    for (int row = 0; row < half.outerRows; row++) {
      squares =
          squares << Byte.SIZE | InnerQuarters.square(half, row, RowPlacements.column(queens, row));
    }
    long side = half.side(RowPlacements.column(queens, half.outerRows - 1));
    return (long) RowPlacements.pattern(queens) << PATTERN_SHIFT | side << SIDE_SHIFT | squares;
  }

  private static void insert(long[] table, int end, long word, long description) {
    int at = end;
    while (at > 0 && pattern(table, at - STRIDE) > description >>> PATTERN_SHIFT) {
      at -= STRIDE;
    }
    System.arraycopy(table, at, table, at + STRIDE, end - at);
    table[at] = word;
    table[at + 1] = description;
  }

  static long word(long[] table, int at) {
    return table[at];
  }

  /** Returns the queens, a byte apiece, as numbered by {@link InnerQuarters#square}. */
  static long squares(long[] table, int at) {
    return table[at + 1] & ((1L << SIDE_SHIFT) - 1);
  }

  /** Returns the side of the innermost queen. */
  static int side(long[] table, int at) {
    return (int) (table[at + 1] >>> SIDE_SHIFT) & 1;
  }

  static int pattern(long[] table, int at) {
    return (int) (table[at + 1] >>> PATTERN_SHIFT);
  }
}
