package dev.csp.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import dev.csp.problems.sudoku.grid.Boxes;
import org.jspecify.annotations.Nullable;

/** The height and width of a Sudoku's boxes. Their product is the side of the grid. */
public final class BoxShape {
  private final Boxes boxes;

  BoxShape(Boxes boxes) {
    this.boxes = boxes;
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
        (long) rows * columns <= Boxes.MAX_SIDE,
        "Boxes of %s by %s make a grid larger than the limit, 25x25",
        rows,
        columns);
    return new BoxShape(new Boxes(rows, columns));
  }

  /**
   * Returns the usual boxes for a grid of this side: as square as can be, and never taller than
   * they are wide. A 6x6 grid gets boxes of 2 rows by 3 columns.
   *
   * @throws IllegalArgumentException if {@code side} is prime, or is not from 4 to 25
   */
  public static BoxShape forSide(int side) {
    return new BoxShape(Boxes.usualFor(side));
  }

  Boxes boxes() {
    return boxes;
  }

  /** Returns the height of a box. */
  public int rows() {
    return boxes.rows();
  }

  /** Returns the width of a box. */
  public int columns() {
    return boxes.columns();
  }

  /** Returns the side of the grid, which is also its largest value. */
  public int side() {
    return boxes.side();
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
    return boxes.cellName(cell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoxShape that && boxes.equals(that.boxes);
  }

  @Override
  public int hashCode() {
    return rows() * Boxes.MAX_SIDE + columns();
  }

  /** Returns the height and then the width, as in {@code 2x3}. */
  @Override
  public String toString() {
    return boxes.toString();
  }
}
