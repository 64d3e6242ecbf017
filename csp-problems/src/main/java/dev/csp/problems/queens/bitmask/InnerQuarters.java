package dev.csp.problems.queens.bitmask;

import java.util.List;

/**
 * Builds tables of every way to fill a half's inner rows from one set of columns. A table is a run
 * of groups with up to 64 members, so that a set of members is one {@code long}. A group holds:
 *
 * <ol>
 *   <li>the set of all its members;
 *   <li>for each {@linkplain #square square}, the members that leave it safe;
 *   <li>for each side, the members whose outermost queen is on it;
 *   <li>for each bit of the pattern, the members that have it;
 *   <li>the word of each member.
 * </ol>
 */
final class InnerQuarters {
  final int sidesOffset;
  final int patternOffset;
  final int wordsOffset;
  final int groupLength;

  private final Geometry geometry;

  InnerQuarters(Geometry geometry) {
    this.geometry = geometry;
    sidesOffset = square(geometry, 0, geometry.size());
    patternOffset = sidesOffset + Geometry.SIDES;
    wordsOffset = patternOffset + geometry.innerRows() - 1;
    groupLength = wordsOffset + Long.SIZE;
  }

  /** Returns the offset in a group for a square of the outer rows. It fits a byte, and is not 0. */
  static int square(Geometry geometry, int row, int column) {
    return 1 + column * (geometry.outerRows() + geometry.size() % 2) + row;
  }

  /** Returns the offset in a group for a square of an odd board's middle row. */
  int middleSquare(int column) {
    return square(geometry, geometry.outerRows(), column);
  }

  /** Returns the length of a table of so many quarters. */
  int tableLength(int quarters) {
    return (quarters + Long.SIZE - 1) / Long.SIZE * wordsOffset + quarters;
  }

  long[] build(int columns) {
    List<byte[]> placements = Placements.on(columns);
    long[] table = new long[tableLength(placements.size())];
    for (int first = 0; first < placements.size(); first += Long.SIZE) {
      int end = Math.min(placements.size(), first + Long.SIZE);
      fillGroup(table, first / Long.SIZE * groupLength, placements.subList(first, end));
    }
    return table;
  }

  private void fillGroup(long[] table, int group, List<byte[]> members) {
    int middle = geometry.halfRows();
    long[] bySum = new long[geometry.size() + middle];
    long[] byDifference = new long[bySum.length];
    for (int member = 0; member < members.size(); member++) {
      byte[] queens = members.get(member);
      describe(table, group, member, queens);
      for (int i = 0; i < queens.length; i++) {
        int row = geometry.outerRows() + i;
        bySum[queens[i] + row] |= 1L << member;
        byDifference[queens[i] - row + middle] |= 1L << member;
      }
    }
    for (int column = 0; column < geometry.size(); column++) {
      for (int row = 0; row < geometry.outerRows(); row++) {
        table[group + square(geometry, row, column)] =
            ~(bySum[column + row] | byDifference[column - row + middle]);
      }
      if (geometry.size() % 2 == 1) {
        table[group + middleSquare(column)] = ~(bySum[column + middle] | byDifference[column]);
      }
    }
  }

  private void describe(long[] table, int group, int member, byte[] queens) {
    table[group] |= 1L << member;
    table[group + sidesOffset + geometry.side(queens[0])] |= 1L << member;
    long pattern = geometry.pattern(queens);
    for (int bit = 0; bit < queens.length - 1; bit++) {
      table[group + patternOffset + bit] |= (pattern >>> bit & 1) << member;
    }
    table[group + wordsOffset + member] = geometry.word(geometry.outerRows(), queens);
  }
}
