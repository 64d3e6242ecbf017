package dev.csp.examples;

import static dev.csp.constraints.Constraints.allDifferent;

import dev.csp.model.Atom;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.search.Solution;
import dev.csp.search.Strategy;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import java.util.List;

/** Places eight queens on a chessboard so that none attacks another. */
public final class EightQueens {
  private EightQueens() {}

  public static Problem problem(int size) {
    Model model = new Model();
    List<IntVar> queens = model.intVars("queen", size, 1, size); // the column in each row
    model.add(allDifferent(queens));
    model.add(allDifferent(size, row -> queens.get(row).plus(row)));
    model.add(allDifferent(size, row -> queens.get(row).minus(row)));

    Grid<Atom> board = Grid.of(size, size, (row, column) -> Atom.eq(queens.get(row), column + 1));
    return Problem.of(model)
        .withStrategy(Strategy.open().withValueOrder(ValueOrders.middle())) // for large boards
        .withView(state -> GridView.ofQueens(board, state));
  }

  /** Prints one board, and how many there are. */
  public static void main(String[] args) {
    Problem puzzle = problem(8);
    Solution solution = Solver.standard().solve(puzzle).solution().orElseThrow();
    System.out.println(puzzle.view(solution).text());
    System.out.println(Solver.standard().count(puzzle.model()));
  }
}
