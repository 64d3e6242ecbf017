package dev.csp.problems.queens.bitmask.join;

import dev.csp.problems.queens.bitmask.board.ColumnSets;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import dev.csp.problems.queens.bitmask.half.Half;

/**
 * Cuts a board of even size across the middle. One part counts for those that it reflects into.
 *
 * <p>A solution and its quarter turn are also counted together. A pattern tells which neighbouring
 * queens are on the same side of the board, so reflections leave it alone. A part fixes the
 * patterns of the left and right halves, and the higher of the two is the limit for the top and the
 * bottom. A solution with both below the limit counts twice, since its turn is over the limit and
 * is never listed. One that ties with the limit counts once, and so does its turn.
 */
final class EvenCut extends Cut {
  EvenCut(int size) {
    this(new PatternedHalf(size));
  }

  private EvenCut(Half half) {
    super(half, half);
  }

  @Override
  Part part(int number) {
    int topColumns = ColumnSets.subset(MaskedBoard.allColumns(size), top.rows, number);
    int bottomColumns = MaskedBoard.allColumns(size) ^ topColumns;
    int limit =
        Math.max(leftPattern(topColumns), leftPattern(MaskedBoard.mirror(topColumns, size)));
    int reflections = reflections(topColumns, bottomColumns);
    return new Part(topColumns, bottomColumns, limit, 2 * reflections, reflections);
  }

  /** Returns the pattern that the left half has once the board is turned on its side. */
  private int leftPattern(int topColumns) {
    int bits = top.rows - 1;
    return MaskedBoard.mirror(
        ~(topColumns ^ topColumns >>> 1) & MaskedBoard.allColumns(bits), bits);
  }

  private static final class PatternedHalf extends Half {
    PatternedHalf(int size) {
      super(size, size / 2);
    }

    @Override
    protected int patternBit(int previousSide, int row, int column) {
      return side(column) == previousSide ? 1 : 0;
    }
  }
}
