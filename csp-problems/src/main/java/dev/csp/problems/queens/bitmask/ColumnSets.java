package dev.csp.problems.queens.bitmask;

/** Counts and numbers sets of columns, given as masks. */
final class ColumnSets {
  private ColumnSets() {}

  /** Returns the number of ways to choose {@code chosen} of {@code columns}. */
  static int count(int columns, int chosen) {
    long ways = 1;
    for (int i = 0; i < chosen; i++) {
      ways = ways * (columns - i) / (i + 1);
    }
    return (int) ways;
  }

  /** Returns the set at a position, from 0, among the subsets of a size in ascending order. */
  static int subset(int columns, int chosen, int position) {
    int subset = 0;
    int left = Integer.bitCount(columns);
    long ways = count(left, chosen);
    for (; chosen > 0; left--) {
      int highest = Integer.highestOneBit(columns);
      columns ^= highest;
      long waysWithout = ways * (left - chosen) / left;
      if (position < waysWithout) {
        ways = waysWithout;
      } else {
        subset |= highest;
        position -= (int) waysWithout;
        ways -= waysWithout;
        chosen--;
      }
    }
    return subset;
  }
}
