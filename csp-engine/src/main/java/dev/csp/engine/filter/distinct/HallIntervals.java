package dev.csp.engine.filter.distinct;

import java.util.Arrays;

/**
 * Lifts the lower ends of ranges out of the Hall intervals: those that hold as many whole ranges as
 * values.
 *
 * <p>In order of upper end, each range takes the first free value from its lower end. If the value
 * after its upper end is then the first one free, the unbroken run of taken values is a Hall
 * interval. Values are handled in <em>blocks</em>, one from each lower end to the next, and a full
 * block is joined to its successor.
 */
final class HallIntervals {
  private final int[] blockOf;
  private final long[] starts;
  private final long[] firstFree;

  /** For a full block, a later one; for any other, itself. */
  private final int[] overflow;

  /** For a block that is not full, where the run of taken values that ends in it starts. */
  private final long[] runStarts;

  // The widest Hall intervals so far, in ascending order.
  private final long[] hallStarts;
  private final long[] hallEnds;
  private int halls;

  HallIntervals(int ranges) {
    this.blockOf = new int[ranges];
    this.starts = new long[ranges + 1];
    this.firstFree = new long[ranges];
    this.overflow = new int[ranges];
    this.runStarts = new long[ranges];
    this.hallStarts = new long[ranges];
    this.hallEnds = new long[ranges];
  }

  /**
   * Writes each range's first usable value to {@code lifted}. Returns false if the ranges cannot
   * all have different values.
   */
  boolean lift(long[] lows, long[] highs, int[] byLow, int[] byHigh, long[] lifted) {
    makeBlocks(lows, byLow);
    halls = 0;
    for (int range : byHigh) {
      int block = firstWithRoom(blockOf[range]);
      if (firstFree[block] > highs[range]) {
        return false;
      }
      lifted[range] = firstOutsideHalls(lows[range]);
      if (++firstFree[block] == starts[block + 1]) {
        long runStart = runStarts[block];
        overflow[block] = block + 1;
        block = firstWithRoom(block + 1);
        runStarts[block] = runStart;
      }
      if (firstFree[block] > highs[range]) {
        addHall(runStarts[block], highs[range]);
      }
    }
    return true;
  }

  private void makeBlocks(long[] lows, int[] byLow) {
    int blocks = 0;
    for (int range : byLow) {
      long low = lows[range];
      if (blocks == 0 || starts[blocks - 1] != low) {
        starts[blocks] = low;
        firstFree[blocks] = low;
        runStarts[blocks] = low;
        overflow[blocks] = blocks;
        blocks++;
      }
      blockOf[range] = blocks - 1;
    }
    starts[blocks] = Long.MAX_VALUE;
  }

  private int firstWithRoom(int from) {
    int block = from;
    while (overflow[block] != block) {
      overflow[block] = overflow[overflow[block]];
      block = overflow[block];
    }
    return block;
  }

  private void addHall(long start, long end) {
    while (halls > 0 && hallStarts[halls - 1] >= start) {
      halls--;
    }
    hallStarts[halls] = start;
    hallEnds[halls++] = end;
  }

  private long firstOutsideHalls(long value) {
    if (halls == 0 || value > hallEnds[halls - 1]) {
      return value;
    }
    int found = Arrays.binarySearch(hallEnds, 0, halls, value);
    int hall = found >= 0 ? found : -found - 1;
    return value >= hallStarts[hall] ? hallEnds[hall] + 1 : value;
  }
}
