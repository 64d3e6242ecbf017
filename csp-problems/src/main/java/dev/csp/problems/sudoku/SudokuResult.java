package dev.csp.problems.sudoku;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import java.util.Optional;
import java.util.function.Function;

/** The answer to "solve this Sudoku". */
public final class SudokuResult implements Answer {
  private final Result result;
  private final Function<Solution, SudokuGrid> toGrid;

  SudokuResult(Result result, Function<Solution, SudokuGrid> toGrid) {
    this.result = result;
    this.toGrid = toGrid;
  }

  /** Returns the completed grid, if one was found. */
  public Optional<SudokuGrid> solution() {
    return result.solution().map(toGrid);
  }

  /**
   * Returns the completed grid.
   *
   * @throws java.util.NoSuchElementException if none was found, saying why
   */
  public SudokuGrid solutionOrThrow() {
    return toGrid.apply(result.solutionOrThrow());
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
