package dev.csp.problems.sudoku;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.Wording;
import dev.csp.search.Count;
import dev.csp.search.Strategy;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import dev.csp.solver.VariableOrders;
import java.util.List;
import java.util.stream.Stream;

/**
 * One puzzle and its model, to which the rules of a variant may be added.
 *
 * <pre>{@code
 * Sudoku killer = Sudoku.of(SudokuGrid.empty(BoxShape.forSide(9)));
 * killer.model().add("top left cage", killer.cell(0, 0).plus(killer.cell(0, 1)).eq(17));
 * killer.solve(Solver.standard()).solution().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>For many plain puzzles, {@link SudokuSolver} is much faster.
 */
public final class Sudoku implements Problem {
  private static final Strategy STRATEGY =
      Strategy.open().withVariableOrder(VariableOrders.mostConstrainedFirst());

  /** From 16x16 up, a search that ignores its failures is slow to undo an early mistake. */
  private static final Strategy LARGE_GRID_STRATEGY = Strategy.open();

  private final SudokuGrid clues;
  private final Model model;
  private final List<IntVar> cells;
  private final int units;

  private Sudoku(SudokuGrid clues) {
    this.clues = clues;
    model = EmptyGridModel.newModel(clues.shape());
    cells = List.copyOf(model.variables());
    units = model.constraints().size();
    for (int cell = 0; cell < cells.size(); cell++) {
      int clue = clues.at(cell);
      if (clue != SudokuGrid.BLANK) {
        model.add(
            cells.get(cell) + " is " + clues.spelling().spell(clue), cells.get(cell).eq(clue));
      }
    }
  }

  /** Returns the puzzle with these clues, and a model of its own. */
  public static Sudoku of(SudokuGrid clues) {
    return new Sudoku(clues);
  }

  /** Returns the clues. */
  public SudokuGrid clues() {
    return clues;
  }

  /** Returns a cell's variable. Rows and columns count from 0, so (0, 1) is named {@code r1c2}. */
  public IntVar cell(int row, int column) {
    return cells.get(clues.shape().cellAt(row, column));
  }

  /** Returns the variables of the cells, row by row. */
  public List<IntVar> cells() {
    return cells;
  }

  /**
   * Returns the model. It has a constraint for each clue, named like {@code r1c2 is 5}, and an
   * all-different for each unit, named like {@code row 1}, {@code column 2} or {@code box 3}.
   */
  @Override
  public Model model() {
    return model;
  }

  /** Asks for a solution, and whether it is the only one. */
  @Override
  public Question question() {
    return Question.uniqueness();
  }

  @Override
  public Strategy strategy() {
    return clues.side() < 16 ? STRATEGY : LARGE_GRID_STRATEGY;
  }

  /** Returns the all-differents of the rows, columns and boxes. */
  @Override
  public List<Constraint> rules() {
    return List.copyOf(model.constraints().subList(0, units));
  }

  /** Spells values as the puzzle does. */
  @Override
  public Wording wording() {
    return new Wording() {
      @Override
      public String value(IntVar variable, int value) {
        return variable.index() < cells.size()
            ? clues.spelling().spell(value)
            : Wording.super.value(variable, value);
      }

      @Override
      public String conflict(List<Constraint> constraints) {
        return constraints.size() == 1
            ? "This clue cannot hold"
            : "These " + constraints.size() + " clues clash";
      }
    };
  }

  /** Returns the grid of a full or partial state. A cell with no value there shows its clue. */
  public SudokuGrid grid(Assignment state) {
    int[] values = new int[cells.size()];
    for (int cell = 0; cell < values.length; cell++) {
      IntVar variable = cells.get(cell);
      values[cell] = state.isAssigned(variable) ? state.value(variable) : clues.at(cell);
    }
    return SudokuGrid.of(clues.shape(), values).spelt(clues.spelling());
  }

  @Override
  public GridView view(Assignment state) {
    return grid(state)
        .view()
        .withGivens((row, column) -> clues.get(row, column) != SudokuGrid.BLANK)
        .withVariables(this::cell, clues.spelling()::spell);
  }

  /** Finds one solution of the model as it now is. */
  public SudokuResult solve(Solver solver) {
    return search(solver).solve();
  }

  /** Finds a solution of the model as it now is, and whether it is the only one. */
  public SudokuUniqueness uniqueness(Solver solver) {
    return search(solver).uniqueness();
  }

  /** Counts the solutions of the model as it now is. */
  public Count count(Solver solver) {
    return search(solver).count();
  }

  /** Returns every solution lazily, as {@link Prepared#solutions} describes. */
  public Stream<SudokuGrid> solutions(Solver solver) {
    return search(solver).solutions();
  }

  private GridSearch search(Solver solver) {
    return new GridSearch(this::grid, clues.hasClash() ? null : prepare(solver));
  }

  Prepared prepare(Solver solver) {
    return solver.withDefaults(strategy()).prepare(model);
  }

  @Override
  public String toString() {
    return clues.toString();
  }
}
