package dev.csp.examples.custom;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.problem.Problem;
import dev.csp.problems.sudoku.Sudoku;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.search.Propagation;
import dev.csp.search.Strategy;

/** A propagation level that tries each value, and removes it if propagation then fails. */
public final class SingletonConsistency implements Propagation {
  /** Full propagation must guess to solve this Sudoku. Singleton consistency need not. */
  static final String CLUES =
      """
      5 4 . . 9 8 . . 1
      . 1 . 4 . . . . 8
      . . 3 . 6 5 . . .
      . 2 . . . 4 . 8 .
      . . 8 . . . . 7 .
      4 . . 9 . . . . 2
      7 . . . . . 4 . .
      . 3 . . . . . 1 .
      . . . . 3 1 8 . 7
      """;

  @Override
  public boolean propagate(Node node) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (IntVar x : node.variables()) {
        for (int v = node.min(x); v <= node.max(x) && !node.isFixed(x); v = node.next(x, v)) {
          if (!node.survives(Atom.eq(x, v))) {
            if (!node.remove(x, v) || !node.propagate()) {
              return false;
            }
            changed = true;
          }
        }
      }
    }
    return true;
  }

  public static Problem problem() {
    return Sudoku.of(SudokuGrid.parse(CLUES))
        .withStrategy(Strategy.open().withPropagation(new SingletonConsistency()));
  }
}
