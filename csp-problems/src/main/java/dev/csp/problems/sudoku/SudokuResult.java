package dev.csp.problems.sudoku;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.Optional;

/** The answer to "solve this Sudoku". */
public final class SudokuResult implements Answer {
  private final Result result;
  private final Sudoku sudoku;

  SudokuResult(Result result, Sudoku sudoku) {
    this.result = result;
    this.sudoku = sudoku;
  }

  /** Returns the completed grid, if one was found. */
  public Optional<SudokuGrid> solution() {
    return result.solution().map(sudoku::grid);
  }

  @Override
  public Status status() {
    return result.status();
  }

  @Override
  public Report report() {
    return result.report();
  }

  @Override
  public String toString() {
    return status() + solution().map(grid -> " " + grid.toLine()).orElse("");
  }
}
