package dev.csp.benchmarks.puzzles;

import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import dev.csp.benchmarks.match.SudokuSets;
import dev.csp.problems.sudoku.Sudoku;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Path;

/** Finds a solution of the first Sudoku in a file. It has no settings. */
public record OurLargeSudoku(String setting) implements SolverAdapter {
  @Override
  public Attempt load(String source) throws IOException {
    SudokuGrid clues = firstIn(Path.of(source));
    return limit ->
        Outcome.ofFinding(
            Sudoku.of(clues).solve(Solver.builder().threads(1).timeLimit(limit).build()));
  }

  static SudokuGrid firstIn(Path file) throws IOException {
    return SudokuSets.first(1, file).get(0);
  }
}
