package dev.csp.problems.queens.bitmask;

import java.util.List;

/**
 * Every way to fill a half's inner rows from one set of columns. They come in groups of 64, so that
 * the members of a group that suit an outer quarter are found with one AND for each of its queens.
 */
final class InnerQuarters {
  final long[] words;
  final byte[] patterns;
  final byte[] firstSides;

  /** For each group and {@linkplain #square square}, the members that leave the square safe. */
  final long[] safe;

  InnerQuarters(Geometry geometry, int columns) {
    List<byte[]> placements = Placements.on(columns);
    words = new long[placements.size()];
    patterns = new byte[words.length];
    firstSides = new byte[words.length];
    int groups = (words.length + Long.SIZE - 1) / Long.SIZE;
    safe = new long[groups * squaresPerGroup(geometry)];
    for (int i = 0; i < words.length; i++) {
      byte[] queens = placements.get(i);
      words[i] = geometry.word(geometry.outerRows(), queens);
      patterns[i] = (byte) geometry.pattern(queens);
      firstSides[i] = (byte) geometry.side(queens[0]);
    }
    for (int group = 0; group < groups; group++) {
      int end = Math.min(words.length, (group + 1) * Long.SIZE);
      markSafeSquares(geometry, group, placements.subList(group * Long.SIZE, end));
    }
  }

  /** Numbers the squares of the outer rows from 1. Every member leaves "square" 0 safe. */
  static int square(Geometry geometry, int row, int column) {
    return 1 + column * (geometry.outerRows() + geometry.size() % 2) + row;
  }

  /** Numbers the squares of an odd board's middle row. */
  static int middleSquare(Geometry geometry, int column) {
    return square(geometry, geometry.outerRows(), column);
  }

  static int squaresPerGroup(Geometry geometry) {
    return square(geometry, 0, geometry.size());
  }

  private void markSafeSquares(Geometry geometry, int group, List<byte[]> members) {
    int size = geometry.size();
    int middle = geometry.halfRows();
    long[] bySum = new long[size + middle];
    long[] byDifference = new long[size + middle];
    for (int member = 0; member < members.size(); member++) {
      byte[] queens = members.get(member);
      for (int i = 0; i < queens.length; i++) {
        int row = geometry.outerRows() + i;
        bySum[queens[i] + row] |= 1L << member;
        byDifference[queens[i] - row + middle] |= 1L << member;
      }
    }
    int start = group * squaresPerGroup(geometry);
    long all = -1L >>> (Long.SIZE - members.size());
    safe[start] = all;
    for (int column = 0; column < size; column++) {
      for (int row = 0; row < geometry.outerRows(); row++) {
        safe[start + square(geometry, row, column)] =
            all & ~(bySum[column + row] | byDifference[column - row + middle]);
      }
      if (size % 2 == 1) {
        safe[start + middleSquare(geometry, column)] =
            all & ~(bySum[column + middle] | byDifference[column]);
      }
    }
  }
}
