package dev.csp.problems.queens.bitmask;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/** A sieve in which a set of bottoms is one hardware vector. {@link Sieves} loads it by name. */
final class VectorSieve implements Sieve {
  private static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  private static final int TABLE_LENGTH = TABLE_ENTRIES * LANES;
  private static final int PAD = 6;

  private final int tableCount;
  private final long[] tables;

  VectorSieve(int wordBits) {
    tableCount = Sieve.tablesFor(wordBits);
    tables = new long[PAD + tableCount * TABLE_LENGTH];
    Arrays.fill(tables, -1);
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
    int table = PAD + diagonal / TABLE_BITS * TABLE_LENGTH;
    int filled = LANES << diagonal % TABLE_BITS;
    LongVector free = LongVector.fromArray(SPECIES, users, diagonal * LANES).lanewise(XOR, -1L);
    for (int set = table; set < table + filled; set += LANES) {
      LongVector.fromArray(SPECIES, tables, set).and(free).intoArray(tables, set + filled);
    }
  }

  @Override
  public long sift(long[] tops, int size) {
    LongVector ones = LongVector.zero(SPECIES);
    LongVector twos = LongVector.zero(SPECIES);
    long[] sets = tables;
    for (int i = 0; i < size; i += 2) {
      long p = tops[i];
      long q = tops[i + 1];
      LongVector a =
          set(sets, p, 0)
              .and(set(sets, p, 1))
              .and(set(sets, p, 2))
              .and(set(sets, p, 3))
              .and(set(sets, p, 4));
      LongVector b =
          set(sets, q, 0)
              .and(set(sets, q, 1))
              .and(set(sets, q, 2))
              .and(set(sets, q, 3))
              .and(set(sets, q, 4));
      if (tableCount > 5) {
        a = a.and(set(sets, p, 5));
        b = b.and(set(sets, q, 5));
        for (int table = 6; table < tableCount; table++) {
          a = a.and(set(sets, p, table));
          b = b.and(set(sets, q, table));
        }
      }
      LongVector either = a.lanewise(XOR, b);
      LongVector carry = a.and(b).or(either.and(ones));
      ones = ones.lanewise(XOR, either);
      twos = twos.add(bitCounts(carry));
    }
    ones.intoArray(lanes, 0);
    twos.intoArray(lanes, LANES);
    return total();
  }

  private final long[] lanes = new long[2 * LANES];

  private long total() {
    long t = 0;
    for (int i = 0; i < LANES; i++) {
      t += Long.bitCount(lanes[i]) + 2 * (lanes[LANES + i] * 0x0001000100010001L >>> 48);
    }
    return t;
  }

  private static LongVector set(long[] sets, long top, int table) {
    int entry = (int) (top >>> table * TABLE_BITS) & (TABLE_ENTRIES - 1);
    return LongVector.fromArray(SPECIES, sets, PAD + table * TABLE_LENGTH + entry * LANES);
  }

  private static LongVector bitCounts(LongVector x) {
    x = x.sub(x.lanewise(LSHR, 1).and(0x5555555555555555L));
    x = x.and(0x3333333333333333L).add(x.lanewise(LSHR, 2).and(0x3333333333333333L));
    x = x.add(x.lanewise(LSHR, 4)).and(0x0F0F0F0F0F0F0F0FL);
    return x.add(x.lanewise(LSHR, 8)).and(0x00FF00FF00FF00FFL);
  }
}
