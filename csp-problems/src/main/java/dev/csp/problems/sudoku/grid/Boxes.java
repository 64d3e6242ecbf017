package dev.csp.problems.sudoku.grid;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.IntMath;

/** The height and width of a grid's boxes, and what follows from them. */
public record Boxes(int rows, int columns) {
  public static final int MIN_SIDE = 4;
  public static final int MAX_SIDE = 25;

  /**
   * Returns boxes that are as square as can be, and never taller than they are wide.
   *
   * @throws IllegalArgumentException if no grid has this side
   */
  public static Boxes usualFor(int side) {
    checkArgument(
        side >= MIN_SIDE && side <= MAX_SIDE,
        "A Sudoku is from 4x4 to 25x25, not %sx%s",
        side,
        side);
    int rows = (int) Math.sqrt(side);
    while (side % rows != 0) {
      rows--;
    }
    checkArgument(
        rows > 1, "A grid of side %s cannot be divided into boxes, as %s is prime", side, side);
    return new Boxes(rows, side / rows);
  }

  /** Returns whether a grid can have this side. */
  public static boolean existFor(int side) {
    return side >= MIN_SIDE && side <= MAX_SIDE && !IntMath.isPrime(side);
  }

  /** Returns the side of the grid. */
  public int side() {
    return rows * columns;
  }

  /** Returns these boxes turned on their side. */
  public Boxes turned() {
    return new Boxes(/* rows= */ columns, /* columns= */ rows);
  }

  /** Names a cell, given its position in reading order, as {@code r1c2}. */
  public String cellName(int cell) {
    return "r" + (cell / side() + 1) + "c" + (cell % side() + 1);
  }

  /** Returns whether a row, column or box repeats a value. A cell holds 0 if it is blank. */
  public boolean haveClash(byte[] cells) {
    int side = side();
    // A bit for each value seen in each column, and then in each box.
    int[] seen = new int[2 * side];
    int repeated = 0;
    for (int row = 0, cell = 0; row < side; row++) {
      int inRow = 0;
      int box = side + row - row % rows;
      for (int column = 0; column < side; box++) {
        int inSegment = 0;
        for (int end = column + columns; column < end; column++) {
          int bit = 1 << cells[cell++];
          repeated |= bit & (inRow | seen[column] | seen[box]);
          inRow |= bit;
          inSegment |= bit;
          seen[column] |= bit;
        }
        seen[box] |= inSegment;
      }
    }
    return (repeated & ~1) != 0;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
