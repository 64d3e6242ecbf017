package dev.csp.examples;

import static dev.csp.constraints.Constraints.allDifferent;

import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import dev.csp.search.Solution;
import dev.csp.solver.Solver;
import java.util.List;

/** Places eight queens on a chessboard so that none attacks another. */
public final class EightQueens implements Problem {
  private static final int SIZE = 8;

  private final Model model = new Model();

  /** The column of each row's queen, from 1. */
  private final List<IntVar> queens = model.intVars("queen", SIZE, 1, SIZE);

  EightQueens() {
    model.add(allDifferent(queens));
    model.add(allDifferent(SIZE, row -> queens.get(row).plus(row)));
    model.add(allDifferent(SIZE, row -> queens.get(row).minus(row)));
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public View view(Assignment state) {
    return GridView.of(
        SIZE,
        SIZE,
        (row, column) -> {
          IntVar queen = queens.get(row);
          return state.isAssigned(queen) && state.value(queen) == column + 1 ? "Q" : ".";
        });
  }

  public static void main(String[] args) {
    EightQueens puzzle = new EightQueens();
    Solution solution = Solver.standard().solve(puzzle.model()).solution().orElseThrow();
    System.out.println(puzzle.view(solution).text());
    System.out.println(Solver.standard().count(puzzle.model()));
  }
}
