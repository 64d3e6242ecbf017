package dev.csp.problems.queens.bitmask.sieve;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A sieve in which a set of bottoms is one hardware vector. {@link SieveFactory} loads it by name.
 */
final class VectorSieve implements Sieve {
  private static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int TABLE_LENGTH = TABLE_ENTRIES * LANES;

  /** With the array's header this makes 64 bytes, so no set straddles two cache lines. */
  private static final int PADDING = 6;

  private final int tableCount;
  private final long[] tables;
  private final long[] sums = new long[2 * LANES];

  VectorSieve(int wordBits) {
    tableCount = Sieve.tablesFor(wordBits);
    tables = new long[SieveFactory.alignedArrayBytes() / Long.BYTES];
    Arrays.fill(tables, 0, PADDING + tableCount * TABLE_LENGTH, -1);
  }

  static int usableBits() {
    return SPECIES.vectorBitSize();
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

  private static void swapCorners(long[] bits, int shift, long mask) {
    int distance = shift * LANES;
    for (int i = 0; i < LANES * Long.SIZE; i = (i + distance + LANES) & ~distance) {
      LongVector low = LongVector.fromArray(SPECIES, bits, i);
      LongVector high = LongVector.fromArray(SPECIES, bits, i + distance);
      LongVector difference = low.lanewise(LSHR, shift).lanewise(XOR, high).and(mask);
      low.lanewise(XOR, difference.lanewise(LSHL, shift)).intoArray(bits, i);
      high.lanewise(XOR, difference).intoArray(bits, i + distance);
    }
  }

  private void addDiagonal(long[] users, int diagonal) {
    int table = PADDING + diagonal / TABLE_BITS * TABLE_LENGTH;
    int filled = LANES << (diagonal % TABLE_BITS);
    LongVector free = LongVector.fromArray(SPECIES, users, diagonal * LANES).lanewise(XOR, -1L);
    for (int set = table; set < table + filled; set += LANES) {
      LongVector.fromArray(SPECIES, tables, set).and(free).intoArray(tables, set + filled);
    }
  }

  /**
   * JDK 17 cannot count the bits of a vector, and doing it by hand is dear. So the survivors of two
   * tops go through a full adder, and only its carries are counted inside the loop.
   */
  @Override
  public long sift(long[] tops, int size) {
    long[] sets = tables;
    LongVector ones = LongVector.zero(SPECIES);
    LongVector twos = LongVector.zero(SPECIES);
    for (int i = 0; i < size; i += STRIDE) {
      long first = tops[i];
      long second = tops[i + 1];
      LongVector a = inFiveTables(sets, first);
      LongVector b = inFiveTables(sets, second);
      if (tableCount > 5) {
        a = a.and(set(sets, first, 5));
        b = b.and(set(sets, second, 5));
      }
      for (int table = 6; table < tableCount; table++) {
        a = a.and(set(sets, first, table));
        b = b.and(set(sets, second, table));
      }
      LongVector either = a.lanewise(XOR, b);
      twos = twos.add(bitCountsOfShorts(a.and(b).or(either.and(ones))));
      ones = ones.lanewise(XOR, either);
    }
    ones.intoArray(sums, 0);
    twos.intoArray(sums, LANES);
    return total();
  }

  private long total() {
    long total = 0;
    for (int lane = 0; lane < LANES; lane++) {
      long twos = (sums[LANES + lane] * 0x0001000100010001L) >>> 48; // Adds the four shorts.
      total += Long.bitCount(sums[lane]) + 2 * twos;
    }
    return total;
  }

  private static LongVector inFiveTables(long[] sets, long top) {
    return set(sets, top, 0)
        .and(set(sets, top, 1))
        .and(set(sets, top, 2))
        .and(set(sets, top, 3))
        .and(set(sets, top, 4));
  }

  private static LongVector set(long[] sets, long top, int table) {
    int entry = (int) (top >>> (table * TABLE_BITS)) & (TABLE_ENTRIES - 1);
    return LongVector.fromArray(SPECIES, sets, PADDING + table * TABLE_LENGTH + entry * LANES);
  }

  private static LongVector bitCountsOfShorts(LongVector bits) {
    LongVector x = bits.sub(bits.lanewise(LSHR, 1).and(0x5555555555555555L));
    x = x.and(0x3333333333333333L).add(x.lanewise(LSHR, 2).and(0x3333333333333333L));
    x = x.add(x.lanewise(LSHR, 4)).and(0x0F0F0F0F0F0F0F0FL);
    return x.add(x.lanewise(LSHR, 8)).and(0x00FF00FF00FF00FFL);
  }
}
