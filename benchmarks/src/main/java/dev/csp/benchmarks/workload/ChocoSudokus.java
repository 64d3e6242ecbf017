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
    IntVar[] cells = post(model, clues, level);
    model
        .getSolver()
        .setSearch(minDom ? Search.minDomLBSearch(cells) : Search.domOverWDegSearch(cells));
    return cells;
  }

  /** Posts a Sudoku of any size with square boxes, and returns its cells. */
  public static IntVar[] post(Model model, int[] clues, String level) {
    int side = (int) Math.sqrt(clues.length);
    int box = (int) Math.sqrt(side);
    IntVar[] cells = new IntVar[clues.length];
    Arrays.setAll(
        cells,
        i ->
            clues[i] == SudokuGrid.BLANK
                ? model.intVar("", 1, side, false)
                : model.intVar(clues[i]));
    for (int unit = 0; unit < side; unit++) {
      IntVar[][] units = new IntVar[3][side];
      for (int k = 0; k < side; k++) {
        units[0][k] = cells[unit * side + k];
        units[1][k] = cells[k * side + unit];
        units[2][k] = cells[(unit / box * box + k / box) * side + unit % box * box + k % box];
      }
      for (IntVar[] members : units) {
        model.allDifferent(members, level).post();
      }
    }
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
