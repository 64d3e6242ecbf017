package dev.csp.examples;

import dev.csp.model.Assignment;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts the ways to place n queens with the two textbook programs, and with the framework. */
public record TextbookQueens(int n, Problem framework) implements CrossChecked {
  public TextbookQueens(int n) {
    this(n, EightQueens.problem(n));
  }

  /** Keeps the attacked lines in shared arrays, so it must undo each move. */
  static long withArrays(int n, int row, boolean[] columns, boolean[] rising, boolean[] falling) {
    if (row == n) {
      return 1;
    }
    long count = 0;
    for (int column = 0; column < n; column++) {
      int up = row + column;
      int down = row - column + n - 1;
      if (!columns[column] && !rising[up] && !falling[down]) {
        columns[column] = rising[up] = falling[down] = true;
        count += withArrays(n, row + 1, columns, rising, falling);
        columns[column] = rising[up] = falling[down] = false;
      }
    }
    return count;
  }

  /** Passes the attacked squares of the next row by value, so there is nothing to undo. */
  static long withBitmasks(int board, int columns, int left, int right) {
    if (columns == board) {
      return 1;
    }
    long count = 0;
    for (int safe = board & ~(columns | left | right); safe != 0; safe &= safe - 1) {
      int queen = Integer.lowestOneBit(safe);
      count += withBitmasks(board, columns | queen, (left | queen) << 1, (right | queen) >>> 1);
    }
    return count;
  }

  @Override
  public Map<String, Long> otherCounts() {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put(
        "arrays with undo",
        withArrays(n, 0, new boolean[n], new boolean[2 * n], new boolean[2 * n]));
    counts.put("bitmasks by value", withBitmasks((1 << n) - 1, 0, 0, 0));
    return counts;
  }

  @Override
  public Model model() {
    return framework.model();
  }

  @Override
  public Question question() {
    return Question.count();
  }

  @Override
  public View view(Assignment state) {
    return framework.view(state);
  }
}
