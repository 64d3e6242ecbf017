package dev.csp.problems.queens.bitmask;

import java.util.Comparator;
import java.util.List;

/**
 * Builds and reads a table of every way to fill a half's outer rows from one set of columns, in
 * order of pattern. A table is one flat array, because listing halves is bound by cache misses.
 */
final class OuterQuarters {
  /** The distance between two quarters in a table. */
  static final int STRIDE = 3;

  private OuterQuarters() {}

  static long[] build(Geometry geometry, int columns) {
    List<byte[]> placements = Placements.on(columns);
    placements.sort(Comparator.comparingInt(geometry::pattern));
    long[] table = new long[placements.size() * STRIDE];
    int at = 0;
    for (byte[] queens : placements) {
      long squares = 0;
      int middleAttacks = 0;
      for (int row = 0; row < queens.length; row++) {
        squares = squares << Byte.SIZE | InnerQuarters.square(geometry, row, queens[row]);
        middleAttacks |= Board.attacks(1 << queens[row], geometry.halfRows() - row);
      }
      int ending = geometry.pattern(queens) << 2 | geometry.side(queens[queens.length - 1]);
      table[at++] = geometry.word(0, queens);
      table[at++] = squares;
      table[at++] = (long) middleAttacks << Integer.SIZE | ending;
    }
    return table;
  }

  static long word(long[] table, int at) {
    return table[at];
  }

  /** Returns the queens, a byte apiece, as numbered by {@link InnerQuarters#square}. */
  static long squares(long[] table, int at) {
    return table[at + 1];
  }

  /** Returns the pattern times four, plus the side of the innermost queen. */
  static int ending(long[] table, int at) {
    return (int) table[at + 2];
  }

  /** Returns all ones if the quarter leaves the middle row's queen alone, or else 0. */
  static long spares(long[] table, int at, int middleQueen) {
    return ((table[at + 2] >>> Integer.SIZE & middleQueen) - 1) >> 63;
  }
}
