package dev.csp.problems.queens.bitmask.half;

/**
 * The top or the bottom of an open board. It numbers its rows from its own edge inwards, and is cut
 * into an outer and an inner quarter.
 *
 * <p>A filled half's <em>word</em> has a bit for each diagonal that it occupies and that reaches
 * the other half. The longest diagonals, which clash most often, have the highest bits.
 *
 * <p>Its <em>pattern</em> has a bit for each two neighbouring rows, the outermost highest. A {@code
 * Cut} defines the patterns and the allowed squares so as to leave out symmetric solutions.
 */
public class Half {
  private static final long EVEN_BITS = 0x5555555555555555L;

  public final int size;
  public final int rows;
  final int outerRows;
  final int innerRows;

  private final long[] wordOfSquare;

  public Half(int size, int rows) {
    this.size = size;
    this.rows = rows;
    // Fewer outer rows mean fewer pairings, until the inner quarters become too many to keep.
    outerRows = size < 20 ? (size - 2) / 4 : rows / 2;
    innerRows = rows - outerRows;
    wordOfSquare = new long[rows * size];
    for (int square = 0; square < wordOfSquare.length; square++) {
      int row = square / size;
      int column = square % size;
      wordOfSquare[square] = diagonalBit(column - row) | diagonalBit(column + row - size + 1) << 1;
    }
  }

  public static int wordBits(int size) {
    return 4 * (size / 2) - 2;
  }

  private long diagonalBit(int offset) {
    int rank = 2 * Math.abs(offset) - (offset > 0 ? 1 : 0);
    return Math.abs(offset) < size / 2 ? 1L << (wordBits(size) - 2 - 2 * rank) : 0;
  }

  /** Returns the word of a single queen. */
  final long word(int row, int column) {
    return wordOfSquare[row * size + column];
  }

  /** Turns a top half's word into that of its reflection in the bottom half. */
  public static long flip(long word) {
    return (word & EVEN_BITS) << 1 | (word >>> 1 & EVEN_BITS);
  }

  /** Returns 0 for a column on the left, and 1 for any other. */
  protected final int side(int column) {
    return column < size / 2 ? 0 : 1;
  }

  /** Returns the bit of the pattern for a queen, given the side of the queen in the row before. */
  protected int patternBit(int previousSide, int row, int column) {
    return 0;
  }

  /** Returns the columns that the innermost row's queen may have, given a queen on this square. */
  protected int innermostColumns(int row, int column) {
    return -1;
  }
}
