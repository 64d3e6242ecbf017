package dev.csp.benchmarks.workload;

import dev.csp.benchmarks.match.SudokuSets;
import dev.csp.problems.sudoku.SudokuGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Solves the first puzzles of a file, which is read beforehand. Arguments: the file and how many.
 */
abstract class SudokuFile implements Workload {
  private static final int WARM_UP_PUZZLES = 20;

  private final List<SudokuGrid> puzzles;
  private int warmedUpTo;

  SudokuFile(List<String> arguments) throws IOException {
    puzzles = SudokuSets.first(Long.parseLong(arguments.get(1)), Path.of(arguments.get(0)));
  }

  /**
   * Returns a function from a puzzle to its only solution, or to no cells if it has not just one.
   */
  abstract Function<SudokuGrid, int[]> newSolver();

  @Override
  public final long run() {
    return solve(puzzles);
  }

  @Override
  public final void warmUp() {
    int from = warmedUpTo % puzzles.size();
    warmedUpTo = Math.min(from + WARM_UP_PUZZLES, puzzles.size());
    solve(puzzles.subList(from, warmedUpTo));
  }

  private long solve(List<SudokuGrid> some) {
    Function<SudokuGrid, int[]> solver = newSolver();
    long checksum = 0;
    for (SudokuGrid puzzle : some) {
      checksum += Arrays.hashCode(solver.apply(puzzle));
    }
    return checksum;
  }
}
