package dev.csp.problems.queens.bitmask.sieve;

/**
 * Tests top words against a whole block of bottom words at once. The block is transposed, so that
 * each diagonal becomes the set of bottoms that leave it free. Six diagonals at a time are combined
 * into a table of 64 sets, and a top then takes one set from each table and intersects them.
 */
public interface Sieve {
  int TABLE_BITS = 6;
  int TABLE_ENTRIES = 1 << TABLE_BITS;

  /** Tops are sifted in multiples of this many. */
  int STRIDE = 2;

  /** The most tops in one call: few enough for the nearest cache, and for 16-bit sums. */
  int MAX_TOPS = 512;

  /** Padding for either side: every real half occupies a diagonal that reaches the other half. */
  long CLASHES_WITH_ALL = -1;

  /** Returns the most bottoms in a block. */
  int capacity();

  /** Takes the first {@code size} words of a full-length array as the block, and spoils them. */
  void load(long[] bottoms, int size);

  /** Returns how many pairs of a bottom and one of the first {@code size} tops share no bit. */
  long sift(long[] tops, int size);

  /** Returns how many tables cover a word; at least five, which the kernels read in any case. */
  static int tablesFor(int wordBits) {
    return Math.max(5, (wordBits + TABLE_BITS - 1) / TABLE_BITS);
  }
}
