package dev.csp.problems.queens;

/**
 * A square of the board.
 *
 * @param row from 0, at the top
 * @param column from 0, at the left
 */
public record Square(int row, int column) {
  /** Returns the square as people name it, counting from 1: {@code r1c1} is the top left. */
  @Override
  public String toString() {
    return "r" + (row + 1L) + "c" + (column + 1L);
  }
}
