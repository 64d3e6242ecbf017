package dev.csp.benchmarks.workload;

import dev.csp.problems.sudoku.Sudoku;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.problems.sudoku.SudokuSolver;
import dev.csp.problems.sudoku.SudokuUniqueness;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Sudokus on the shared search. Last argument: {@code reuse} one model, or {@code rebuild} it. */
public final class Sudokus extends SudokuFile {
  private final boolean reuse;

  public Sudokus(List<String> arguments) throws IOException {
    super(arguments);
    this.reuse = arguments.get(2).equals("reuse");
  }

  @Override
  Function<SudokuGrid, int[]> newSolver() {
    SudokuSolver prepared = SudokuSolver.of(Solver.standard());
    return puzzle -> {
      SudokuUniqueness answer =
          reuse ? prepared.uniqueness(puzzle) : Sudoku.of(puzzle).uniqueness(Solver.standard());
      return answer.isUnique() ? answer.solution().orElseThrow().toArray() : new int[0];
    };
  }
}
