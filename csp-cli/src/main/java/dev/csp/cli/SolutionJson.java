package dev.csp.cli;

import com.google.common.collect.Iterables;
import dev.csp.problem.Problem;
import dev.csp.problems.colouring.ColouringProblem;
import dev.csp.problems.queens.Queens;
import dev.csp.problems.sudoku.Sudoku;
import dev.csp.search.Solution;
import java.util.Map;

/** The {@code solution} field of any problem, in the form that the problem's own command gives. */
final class SolutionJson {
  private SolutionJson() {}

  static Object of(Problem problem, Solution solution) {
    if (problem instanceof Sudoku sudoku) {
      return sudoku.grid(solution).toArray();
    }
    if (problem instanceof Queens queens) {
      return solution.values(queens.rows()).stream().map(column -> column + 1).toList();
    }
    Map<String, Object> values = ProblemReplies.byName(solution);
    if (problem instanceof ColouringProblem<?> && problem.question().objective().isPresent()) {
      // The last variable counts the colours.
      values.remove(Iterables.getLast(values.keySet()));
    }
    return values;
  }
}
