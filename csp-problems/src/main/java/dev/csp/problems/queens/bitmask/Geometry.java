package dev.csp.problems.queens.bitmask;

/**
 * How the join sees an open board. Each half numbers its rows from its own edge inwards, and is cut
 * into an outer and an inner quarter. An odd board's middle row belongs to neither half.
 *
 * <p>A half's <em>word</em> has a bit for each diagonal that it occupies and that reaches the other
 * half. The longest diagonals, which clash most often, have the highest bits.
 *
 * <p>A half's <em>pattern</em> has a bit for each two neighbouring rows, the outermost highest,
 * that tells whether their queens are on the same side of the board. Reflections leave it alone.
 */
record Geometry(int size) {
  static final int SIDES = 3;

  private static final long EVEN_BITS = 0x5555555555555555L;

  int halfRows() {
    return size / 2;
  }

  /** Fewer outer rows mean fewer pairings, until the inner quarters become too many to keep. */
  int outerRows() {
    return halfRows() < 10 ? (halfRows() - 1) / 2 : halfRows() / 2;
  }

  int innerRows() {
    return halfRows() - outerRows();
  }

  int wordBits() {
    return 4 * halfRows() - 2;
  }

  /** Returns the word of the queens in the given columns of the rows from {@code firstRow} on. */
  long word(int firstRow, byte[] columns) {
    long word = 0;
    for (int i = 0; i < columns.length; i++) {
      int row = firstRow + i;
      word |= diagonalBit(columns[i] - row) | diagonalBit(columns[i] + row - (size - 1)) << 1;
    }
    return word;
  }

  private long diagonalBit(int offset) {
    int rank = 2 * Math.abs(offset) - (offset > 0 ? 1 : 0);
    return Math.abs(offset) < halfRows() ? 1L << (wordBits() - 2 - 2 * rank) : 0;
  }

  /** Turns a top half's word into that of its reflection in the bottom half. */
  static long flip(long word) {
    return (word & EVEN_BITS) << 1 | (word >>> 1 & EVEN_BITS);
  }

  /** Returns 0 for a column on the left, 1 for the central one, and 2 for one on the right. */
  int side(int column) {
    return 1 + Integer.signum(2 * column - (size - 1));
  }

  /** Returns the pattern of the queens in the given columns of neighbouring rows. */
  int pattern(byte[] columns) {
    int pattern = 0;
    for (int i = 1; i < columns.length; i++) {
      pattern = pattern << 1 | patternBit(side(columns[i - 1]), side(columns[i]));
    }
    return pattern;
  }

  /** Returns the pattern that the left half has once the board is turned on its side. */
  int leftPattern(int topColumns, int bottomColumns) {
    int pattern = 0;
    int previous = 0;
    for (int column = 0; column < halfRows(); column++) {
      int side = (topColumns >>> column & 1) - (bottomColumns >>> column & 1);
      pattern = column == 0 ? 0 : pattern << 1 | patternBit(previous, side);
      previous = side;
    }
    return pattern;
  }

  private static int patternBit(int side, int nextSide) {
    return side == nextSide ? 1 : 0;
  }
}
