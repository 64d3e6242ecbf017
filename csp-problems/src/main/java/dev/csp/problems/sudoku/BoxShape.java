package dev.csp.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.math.IntMath;
import org.jspecify.annotations.Nullable;

/** The height and width of a Sudoku's boxes. Their product is the side of the grid. */
public final class BoxShape {
  static final int MIN_SIDE = 4;
  static final int MAX_SIDE = 25;

  private final int rows;
  private final int columns;

  private BoxShape(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /**
   * Returns boxes of the given height and width.
   *
   * @throws IllegalArgumentException if either is below 2, or the grid would be larger than 25x25
   */
  public static BoxShape of(int rows, int columns) {
    checkArgument(
        rows >= 2 && columns >= 2,
        "A box needs at least 2 rows and 2 columns, not %s by %s",
        rows,
        columns);
    checkArgument(
        (long) rows * columns <= MAX_SIDE,
        "Boxes of %s by %s make a grid larger than the limit, 25x25",
        rows,
        columns);
    return new BoxShape(rows, columns);
  }

  /**
   * Returns the usual boxes for a grid of this side: as square as can be, and never taller than
   * they are wide. A 6x6 grid gets boxes of 2 rows by 3 columns.
   *
   * @throws IllegalArgumentException if {@code side} is prime, or is not from 4 to 25
   */
  public static BoxShape forSide(int side) {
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
    return new BoxShape(rows, side / rows);
  }

  static boolean existsFor(int side) {
    return side >= MIN_SIDE && side <= MAX_SIDE && !IntMath.isPrime(side);
  }

  /** Returns the height of a box. */
  public int rows() {
    return rows;
  }

  /** Returns the width of a box. */
  public int columns() {
    return columns;
  }

  /** Returns the side of the grid, which is also its largest value. */
  public int side() {
    return rows * columns;
  }

  int cellCount() {
    return side() * side();
  }

  /** Returns a cell's position in reading order. */
  int cellAt(int row, int column) {
    return checkElementIndex(row, side(), "row") * side()
        + checkElementIndex(column, side(), "column");
  }

  /** Names a cell, given its position in reading order, as {@code r1c2}. */
  String cellName(int cell) {
    return "r" + (cell / side() + 1) + "c" + (cell % side() + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoxShape that && rows == that.rows && columns == that.columns;
  }

  @Override
  public int hashCode() {
    return rows * MAX_SIDE + columns;
  }

  /** Returns the height and then the width, as in {@code 2x3}. */
  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
