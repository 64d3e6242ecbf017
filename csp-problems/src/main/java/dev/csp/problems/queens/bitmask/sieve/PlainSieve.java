package dev.csp.problems.queens.bitmask.sieve;

import java.util.Arrays;

/** A sieve in which a set of bottoms is four {@code long}s. */
final class PlainSieve implements Sieve {
  private static final int LANES = 4;
  private static final int TABLE_LENGTH = TABLE_ENTRIES * LANES;

  private final int tableCount;
  private final long[] tables;

  PlainSieve(int wordBits) {
    tableCount = Sieve.tablesFor(wordBits);
    tables = new long[tableCount * TABLE_LENGTH];
    for (int table = 0; table < tables.length; table += TABLE_LENGTH) {
      Arrays.fill(tables, table, table + LANES, -1);
    }
  }

  @Override
  public int capacity() {
    return LANES * Long.SIZE;
  }

  @Override
  public void load(long[] bottoms, int size) {
    Arrays.fill(bottoms, size, capacity(), CLASHES_WITH_ALL);
    long mask = 0xFFFFFFFFL;
    for (int shift = Integer.SIZE; shift > 0; shift >>>= 1, mask ^= mask << shift) {
      swapCorners(bottoms, shift, mask);
    }
    for (int diagonal = 0; diagonal < tableCount * TABLE_BITS; diagonal++) {
      addDiagonal(bottoms, diagonal);
    }
  }

  /** One of the six rounds that transpose the 64 by 64 bits of each lane. */
  private static void swapCorners(long[] bits, int shift, long mask) {
    int distance = shift * LANES;
    for (int i = 0; i < LANES * Long.SIZE; i = (i + distance + 1) & ~distance) {
      long difference = (bits[i] >>> shift ^ bits[i + distance]) & mask;
      bits[i] ^= difference << shift;
      bits[i + distance] ^= difference;
    }
  }

  /** Doubles the filled part of a table, by taking the diagonal's users out of each set so far. */
  private void addDiagonal(long[] users, int diagonal) {
    int table = diagonal / TABLE_BITS * TABLE_LENGTH;
    int filled = LANES << (diagonal % TABLE_BITS);
    long free0 = ~users[diagonal * LANES];
    long free1 = ~users[diagonal * LANES + 1];
    long free2 = ~users[diagonal * LANES + 2];
    long free3 = ~users[diagonal * LANES + 3];
    for (int set = table; set < table + filled; set += LANES) {
      tables[set + filled] = tables[set] & free0;
      tables[set + filled + 1] = tables[set + 1] & free1;
      tables[set + filled + 2] = tables[set + 2] & free2;
      tables[set + filled + 3] = tables[set + 3] & free3;
    }
  }

  @Override
  public long sift(long[] tops, int size) {
    long[] sets = tables;
    int pairs = 0;
    for (int i = 0; i < size; i++) {
      long top = tops[i];
      int a = entry(top, 0);
      int b = entry(top, 1);
      int c = entry(top, 2);
      int d = entry(top, 3);
      int e = entry(top, 4);
      long lane0 = sets[a] & sets[b] & sets[c] & sets[d] & sets[e];
      long lane1 = sets[a + 1] & sets[b + 1] & sets[c + 1] & sets[d + 1] & sets[e + 1];
      long lane2 = sets[a + 2] & sets[b + 2] & sets[c + 2] & sets[d + 2] & sets[e + 2];
      long lane3 = sets[a + 3] & sets[b + 3] & sets[c + 3] & sets[d + 3] & sets[e + 3];
      if (tableCount > 5) { // Kept out of the loop below, which costs more than it does.
        int f = entry(top, 5);
        lane0 &= sets[f];
        lane1 &= sets[f + 1];
        lane2 &= sets[f + 2];
        lane3 &= sets[f + 3];
      }
      for (int table = 6; table < tableCount; table++) {
        int set = entry(top, table);
        lane0 &= sets[set];
        lane1 &= sets[set + 1];
        lane2 &= sets[set + 2];
        lane3 &= sets[set + 3];
      }
      pairs += Long.bitCount(lane0) + Long.bitCount(lane1);
      pairs += Long.bitCount(lane2) + Long.bitCount(lane3);
    }
    return pairs;
  }

  private static int entry(long top, int table) {
    return table * TABLE_LENGTH
        + ((int) (top >>> (table * TABLE_BITS)) & (TABLE_ENTRIES - 1)) * LANES;
  }
}
