package dev.csp.problems.sudoku;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The answer to "has this Sudoku exactly one solution?". */
public final class SudokuUniqueness implements Answer {
  private final Uniqueness found;
  private final Function<Solution, SudokuGrid> toGrid;

  SudokuUniqueness(Uniqueness found, Function<Solution, SudokuGrid> toGrid) {
    this.found = found;
    this.toGrid = toGrid;
  }

  /** Returns how many solutions there are. */
  public Uniqueness.Verdict verdict() {
    return found.verdict();
  }

  /** Returns whether it is proved that there is exactly one solution. */
  public boolean isUnique() {
    return found.isUnique();
  }

  /** Returns the first completed grid found. */
  public Optional<SudokuGrid> solution() {
    return found.solution().map(toGrid);
  }

  /**
   * Returns the first completed grid.
   *
   * @throws java.util.NoSuchElementException if none was found, saying why
   */
  public SudokuGrid solutionOrThrow() {
    return toGrid.apply(found.solutionOrThrow());
  }

  /** Returns the completed grids found: two at most. */
  public List<SudokuGrid> solutions() {
    return found.solutions().stream().map(toGrid).toList();
  }

  @Override
  public Status status() {
    return found.status();
  }

  @Override
  public Report report() {
    return found.report();
  }

  @Override
  public String toString() {
    return verdict() + " " + solutions().stream().map(SudokuGrid::toLine).toList();
  }
}
