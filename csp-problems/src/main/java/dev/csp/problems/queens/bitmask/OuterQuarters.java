package dev.csp.problems.queens.bitmask;

import java.util.Comparator;
import java.util.List;

/** Every way to fill a half's outer rows from one set of columns, in order of pattern. */
final class OuterQuarters {
  final long[] words;

  /** The queens of each quarter, a byte apiece, as numbered by {@link InnerQuarters#square}. */
  final long[] squares;

  /** The columns that each quarter attacks in an odd board's middle row. */
  final int[] middleAttacks;

  final byte[] patterns;
  final byte[] lastSides;

  OuterQuarters(Geometry geometry, int columns) {
    List<byte[]> placements = Placements.on(columns);
    placements.sort(Comparator.comparingInt(geometry::pattern));
    words = new long[placements.size()];
    squares = new long[words.length];
    middleAttacks = new int[words.length];
    patterns = new byte[words.length];
    lastSides = new byte[words.length];
    for (int i = 0; i < words.length; i++) {
      byte[] queens = placements.get(i);
      words[i] = geometry.word(0, queens);
      patterns[i] = (byte) geometry.pattern(queens);
      lastSides[i] = (byte) geometry.side(queens[queens.length - 1]);
      for (int row = 0; row < queens.length; row++) {
        squares[i] = squares[i] << Byte.SIZE | InnerQuarters.square(geometry, row, queens[row]);
        middleAttacks[i] |= Board.attacks(1 << queens[row], geometry.halfRows() - row);
      }
    }
  }
}
