package dev.csp.benchmarks.puzzles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Finds a placement on a blocked board, with three all-different constraints. */
public final class ChocoBlockedQueens extends ChocoPuzzle {
  public ChocoBlockedQueens(String setting) {
    super(setting, 1);
  }

  @Override
  Function<Model, IntVar[]> read(Path file) throws IOException {
    BlockedBoard board = BlockedBoard.read(file);
    return model -> {
      IntVar[] queens = new IntVar[board.size()];
      Arrays.setAll(queens, row -> model.intVar(board.openColumns(row)));
      for (int slope : new int[] {0, 1, -1}) {
        IntVar[] lines = new IntVar[queens.length];
        Arrays.setAll(lines, row -> model.offset(queens[row], slope * row));
        model.allDifferent(lines, slope == 0 ? "AC" : "FC").post();
      }
      return queens;
    };
  }
}
