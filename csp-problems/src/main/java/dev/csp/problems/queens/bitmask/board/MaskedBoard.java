package dev.csp.problems.queens.bitmask.board;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/** A square board, given as the columns in which each row may hold its queen. Immutable. */
public final class MaskedBoard {
  /** The most rows that a board may have, since a row is one {@code int}. */
  public static final int MAX_SIZE = Integer.SIZE;

  private final int[] allowed;

  private MaskedBoard(int[] allowed) {
    this.allowed = allowed;
  }

  /** Returns the board with one row for each mask. Bit c allows column c; a mask may be empty. */
  public static MaskedBoard of(int... allowedColumns) {
    int[] allowed = allowedColumns.clone();
    checkSize(allowed.length);
    for (int row = 0; row < allowed.length; row++) {
      checkArgument(
          (allowed[row] & ~allColumns(allowed.length)) == 0,
          "row %s allows a column outside a board of size %s",
          row,
          allowed.length);
    }
    return new MaskedBoard(allowed);
  }

  /** Returns the number of rows, and of columns. */
  public int size() {
    return allowed.length;
  }

  /** Returns the mask of the columns allowed in a row. */
  public int allowed(int row) {
    return allowed[row];
  }

  /** Returns whether every square is allowed. */
  public boolean isOpen() {
    for (int columns : allowed) {
      if (columns != allColumns(size())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether swapping left and right leaves the board as it is. */
  public boolean isOwnMirrorImage() {
    for (int columns : allowed) {
      if (columns != mirror(columns, size())) {
        return false;
      }
    }
    return true;
  }

  /** Returns this board with a queen on the square, and without the squares that she attacks. */
  public MaskedBoard withQueen(int row, int column) {
    int queen = 1 << column;
    int[] rest = new int[size()];
    for (int other = 0; other < size(); other++) {
      rest[other] = allowed[other] & (other == row ? queen : ~attacks(queen, row - other));
    }
    return new MaskedBoard(rest);
  }

  /** Returns the columns that a queen, given as a bit, attacks so many rows above or below her. */
  public static int attacks(int queen, int rowsAway) {
    int distance = Math.abs(rowsAway);
    return queen | queen << distance | queen >>> distance;
  }

  public static int allColumns(int size) {
    return -1 >>> (MAX_SIZE - size);
  }

  public static int mirror(int columns, int size) {
    return Integer.reverse(columns) >>> (MAX_SIZE - size);
  }

  private static void checkSize(int size) {
    checkArgument(size >= 1 && size <= MAX_SIZE, "size must be 1 to %s, not %s", MAX_SIZE, size);
  }

  @Override
  public String toString() {
    return Arrays.stream(allowed).mapToObj(Integer::toBinaryString).toList().toString();
  }
}
