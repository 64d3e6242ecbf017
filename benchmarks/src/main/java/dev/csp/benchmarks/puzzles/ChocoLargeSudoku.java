package dev.csp.benchmarks.puzzles;

import dev.csp.benchmarks.workload.ChocoSudokus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Finds a solution of the first Sudoku in a file, whose boxes are square. */
public final class ChocoLargeSudoku extends ChocoPuzzle {
  public ChocoLargeSudoku(String setting) {
    super(setting, 1);
  }

  @Override
  Function<Model, IntVar[]> read(Path file) throws IOException {
    int[] clues = OurLargeSudoku.firstIn(file).toArray();
    return model -> ChocoSudokus.post(model, clues, model.getSolver().isLCG() ? "FC" : "AC");
  }
}
