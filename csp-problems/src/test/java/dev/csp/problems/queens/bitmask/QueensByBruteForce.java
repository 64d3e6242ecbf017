package dev.csp.problems.queens.bitmask;

import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The reference solver, which shares no code and no idea with the kernels. */
final class QueensByBruteForce {
  private QueensByBruteForce() {}

  /** Returns the solutions in lexicographic order. */
  static List<int[]> solve(MaskedBoard board) {
    List<int[]> found = new ArrayList<>();
    extend(board, new int[board.size()], 0, found);
    return found;
  }

  private static void extend(MaskedBoard board, int[] columns, int row, List<int[]> found) {
    if (row == columns.length) {
      found.add(columns.clone());
      return;
    }
    for (int column = 0; column < columns.length; column++) {
      boolean safe = (board.allowed(row) >>> column & 1) == 1;
      for (int above = 0; above < row && safe; above++) {
        safe = columns[above] != column && Math.abs(columns[above] - column) != row - above;
      }
      if (safe) {
        columns[row] = column;
        extend(board, columns, row + 1, found);
      }
    }
  }

  static MaskedBoard open(int size) {
    int[] allowed = new int[size];
    Arrays.fill(allowed, MaskedBoard.allColumns(size));
    return MaskedBoard.of(allowed);
  }
}
