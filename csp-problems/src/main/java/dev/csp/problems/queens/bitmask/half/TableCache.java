package dev.csp.problems.queens.bitmask.half;

import dev.csp.problems.queens.bitmask.board.ColumnSets;
import dev.csp.problems.queens.bitmask.sieve.NoInlining;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;

/**
 * Supplies a table for each set of so many columns, and keeps it while there is heap to spare.
 * Threads share it without locks: at worst, two build the same table.
 */
final class TableCache {
  private static final int ARRAY_HEADER_BYTES = 24;

  private final IntFunction<long[]> builder;
  private final AtomicLong spareBytes;
  private final AtomicReferenceArray<long[]> tables;

  /** A set's number is the sum of one for its columns on the left and one for the rest. */
  private final int[] numberOfLeft;

  private final int[] numberOfRight;
  private final int leftColumns;

  TableCache(int size, int chosen, AtomicLong spareBytes, IntFunction<long[]> builder) {
    this.builder = NoInlining.builder(builder);
    this.spareBytes = spareBytes;
    tables = new AtomicReferenceArray<>(ColumnSets.count(size, chosen));
    leftColumns = size / 2;
    numberOfLeft = new int[1 << leftColumns];
    numberOfRight = new int[1 << (size - leftColumns)];
    int[] leftSetsOfSize = new int[size];
    for (int left = 0; left < numberOfLeft.length; left++) {
      numberOfLeft[left] = leftSetsOfSize[Integer.bitCount(left)]++;
    }
    for (int right = 1; right < numberOfRight.length; right++) {
      int missing = chosen - Integer.bitCount(right - 1);
      numberOfRight[right] = numberOfRight[right - 1] + (missing < 0 ? 0 : leftSetsOfSize[missing]);
    }
  }

  static long bytesWhenEmpty(int size, int chosen) {
    return Long.BYTES * (ColumnSets.count(size, chosen) + (2L << (size / 2)));
  }

  long[] get(int columns) {
    int left = columns & (numberOfLeft.length - 1);
    int number = numberOfLeft[left] + numberOfRight[columns >>> leftColumns];
    long[] table = tables.get(number);
    if (table == null) {
      table = builder.apply(columns);
      if (spareBytes.addAndGet(-(long) Long.BYTES * table.length - ARRAY_HEADER_BYTES) >= 0) {
        tables.set(number, table);
      }
    }
    return table;
  }
}
