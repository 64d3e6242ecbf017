package dev.csp.problems.queens.bitmask.board;

/** Counts and numbers sets of columns, given as masks. */
public final class ColumnSets {
  private ColumnSets() {}

  /** Returns the number of ways to choose {@code chosen} of {@code columns}. */
  public static int count(int columns, int chosen) {
    long ways = 1;
    for (int i = 0; i < chosen; i++) {
      ways = ways * (columns - i) / (i + 1);
    }
    return (int) ways;
  }

  /** Fills an array, whose length is their {@link #count}, with the subsets of a size. */
  public static void listSubsets(int columns, int chosen, int[] subsets) {
    extend(0, columns, chosen, subsets, 0);
  }

  private static int extend(int subset, int candidates, int missing, int[] subsets, int size) {
    while (Integer.bitCount(candidates) >= missing) {
      int extended = subset | Integer.lowestOneBit(candidates);
      candidates &= candidates - 1;
      if (missing == 1) {
        subsets[size++] = extended;
      } else {
        size = extend(extended, candidates, missing - 1, subsets, size);
      }
    }
    return size;
  }

  /** Returns the set at a position, from 0, among the subsets of a size in ascending order. */
  public static int subset(int columns, int chosen, int position) {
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
