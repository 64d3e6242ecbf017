package dev.csp.problems.queens.bitmask.backtrack;

import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.function.BooleanSupplier;

/**
 * Steps through the solutions of any board, depth first with forward checking. A row with one free
 * square, or a column with one, is filled before any choice is made.
 */
final class Backtracker {
  private static final int STEPS_BETWEEN_POLLS = 1024;

  private final int size;
  private final boolean lexicographic;
  private final BooleanSupplier stop;

  // Level k holds the k rows that are still empty, in order: their numbers and their free squares.
  private final int[][] rows;
  private final int[][] free;
  // For each level: the position of the row to fill, the squares left to try, the unused columns.
  private final int[] chosen;
  private final int[] untried;
  private final int[] unusedColumns;

  private final int[] columnOfRow;
  private int level;
  private int steps;
  private boolean stopped;

  /** Branches on the first empty row if {@code lexicographic}, or else on the tightest. */
  Backtracker(int size, boolean lexicographic, BooleanSupplier stop) {
    this.size = size;
    this.lexicographic = lexicographic;
    this.stop = stop;
    rows = new int[size + 1][size];
    free = new int[size + 1][size];
    chosen = new int[size + 1];
    untried = new int[size + 1];
    unusedColumns = new int[size + 1];
    columnOfRow = new int[size];
  }

  /** Moves to just before the first solution of a board. */
  void start(MaskedBoard board) {
    int first = 0;
    for (int row = 0; row < size; row++) {
      rows[size][row] = row;
      free[size][row] = board.allowed(row);
      if (Integer.bitCount(board.allowed(row)) < Integer.bitCount(board.allowed(first))) {
        first = row;
      }
    }
    level = size;
    chosen[size] = lexicographic ? 0 : first;
    untried[size] = board.allowed(chosen[size]);
    unusedColumns[size] = MaskedBoard.allColumns(size);
  }

  /** Moves to the next solution. Returns false if there is none, or if told to stop. */
  boolean advance() {
    while (level <= size && !stopped) {
      int squares = untried[level];
      if (squares == 0) {
        level++;
      } else if (steps++ % STEPS_BETWEEN_POLLS == 0 && stop.getAsBoolean()) {
        stopped = true;
      } else {
        int queen = Integer.lowestOneBit(squares);
        untried[level] = squares ^ queen;
        int row = rows[level][chosen[level]];
        columnOfRow[row] = Integer.numberOfTrailingZeros(queen);
        if (level == 1) {
          return true;
        }
        if (place(row, queen)) {
          level--;
        }
      }
    }
    return false;
  }

  /** Returns the current solution, as the column of each row. */
  int[] solution() {
    return columnOfRow.clone();
  }

  /** Fills in the level below. Returns false if a row or a column is left without a square. */
  private boolean place(int queenRow, int queen) {
    int below = level - 1;
    int skipped = chosen[level];
    int[] rowsBefore = rows[level];
    int[] freeBefore = free[level];
    int[] rowsAfter = rows[below];
    int[] freeAfter = free[below];
    int freeOnce = 0;
    int freeTwice = 0;
    int tightest = Integer.MAX_VALUE; // The count of free squares and the position, as one number.
    for (int position = 0; position < below; position++) {
      int source = position + ((skipped - 1 - position) >>> 31); // Steps over the filled row.
      int row = rowsBefore[source];
      int squares = freeBefore[source] & ~MaskedBoard.attacks(queen, row - queenRow);
      rowsAfter[position] = row;
      freeAfter[position] = squares;
      freeTwice |= freeOnce & squares;
      freeOnce |= squares;
      tightest = Math.min(tightest, Integer.bitCount(squares) * MaskedBoard.MAX_SIZE + position);
    }
    int fewest = tightest / MaskedBoard.MAX_SIZE;
    unusedColumns[below] = unusedColumns[level] ^ queen;
    if (fewest == 0 || freeOnce != unusedColumns[below]) {
      return false;
    }

    int position = tightest % MaskedBoard.MAX_SIZE;
    int candidates = -1;
    if (fewest > 1 && freeOnce != freeTwice) {
      candidates = Integer.lowestOneBit(freeOnce ^ freeTwice);
      position = 0;
      while ((freeAfter[position] & candidates) == 0) {
        position++;
      }
    } else if (fewest > 1 && lexicographic) {
      position = 0;
    }
    chosen[below] = position;
    untried[below] = freeAfter[position] & candidates;
    return true;
  }
}
