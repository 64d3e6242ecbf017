package dev.csp.benchmarks.workload;

import dev.csp.problems.sudoku.SudokuGrid;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.chocosolver.solver.Cause;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/**
 * 9x9 Sudokus in Choco. Further arguments: the all-different level; {@code min-dom} or {@code
 * dom-wdeg}; and {@code reuse} one model or {@code rebuild} it, with the clues as constants.
 */
public final class ChocoSudokus extends SudokuFile {
  private static final int SIDE = 9;
  private static final int BOX = 3;

  private final String level;
  private final boolean minDom;
  private final boolean reuse;

  public ChocoSudokus(List<String> arguments) throws IOException {
    super(arguments);
    this.level = arguments.get(2);
    this.minDom = arguments.get(3).equals("min-dom");
    this.reuse = arguments.get(4).equals("reuse");
  }

  @Override
  Function<SudokuGrid, int[]> newSolver() {
    if (!reuse) {
      return puzzle -> onlySolution(build(puzzle.toArray()));
    }
    IntVar[] cells = build(new int[SIDE * SIDE]);
    return puzzle -> solveAssuming(cells, puzzle.toArray());
  }

  private IntVar[] build(int[] clues) {
    Model model = new Model(SettingsBuilder.prod());
    IntVar[] cells = new IntVar[clues.length];
    Arrays.setAll(
        cells,
        i ->
            clues[i] == SudokuGrid.BLANK
                ? model.intVar("", 1, SIDE, false)
                : model.intVar(clues[i]));
    for (int unit = 0; unit < SIDE; unit++) {
      IntVar[][] units = new IntVar[3][SIDE];
      for (int k = 0; k < SIDE; k++) {
        units[0][k] = cells[unit * SIDE + k];
        units[1][k] = cells[k * SIDE + unit];
        units[2][k] = cells[(unit / BOX * BOX + k / BOX) * SIDE + unit % BOX * BOX + k % BOX];
      }
      for (IntVar[] members : units) {
        model.allDifferent(members, level).post();
      }
    }
    model
        .getSolver()
        .setSearch(minDom ? Search.minDomLBSearch(cells) : Search.domOverWDegSearch(cells));
    return cells;
  }

  private static int[] solveAssuming(IntVar[] cells, int[] clues) {
    Model model = cells[0].getModel();
    model.getEnvironment().worldPush();
    try {
      for (int i = 0; i < clues.length; i++) {
        if (clues[i] != SudokuGrid.BLANK) {
          cells[i].instantiateTo(clues[i], Cause.Null);
        }
      }
      return onlySolution(cells);
    } catch (ContradictionException clash) {
      return new int[0];
    } finally {
      model.getSolver().reset();
      model.getEnvironment().worldPop();
    }
  }

  private static int[] onlySolution(IntVar[] cells) {
    Solver solver = cells[0].getModel().getSolver();
    if (!solver.solve()) {
      return new int[0];
    }
    int[] solution = Arrays.stream(cells).mapToInt(IntVar::getValue).toArray();
    return solver.solve() ? new int[0] : solution;
  }
}
