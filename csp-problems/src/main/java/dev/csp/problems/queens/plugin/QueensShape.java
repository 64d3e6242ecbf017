package dev.csp.problems.queens.plugin;

import dev.csp.constraints.AllDifferent;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.List;
import java.util.Optional;

/**
 * A model that might be N-Queens: {@code n} variables within {@code n} consecutive values, and
 * constraints that relate them in pairs. Telling this much runs none of the user's code.
 *
 * @param firstColumn the value that stands for the leftmost column
 */
record QueensShape(List<IntVar> rows, List<Constraint> constraints, int firstColumn) {
  static Optional<QueensShape> of(Model model) {
    List<IntVar> rows = model.variables();
    if (rows.isEmpty() || rows.size() > MaskedBoard.MAX_SIZE) {
      return Optional.empty();
    }
    int lowest = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    for (IntVar row : rows) {
      lowest = Math.min(lowest, row.domain().min());
      highest = Math.max(highest, row.domain().max());
    }
    if ((long) highest - lowest >= rows.size()
        || !model.constraints().stream().allMatch(QueensShape::isPairwise)) {
      return Optional.empty();
    }
    return Optional.of(new QueensShape(rows, model.constraints(), lowest));
  }

  private static boolean isPairwise(Constraint constraint) {
    if (constraint.definition() instanceof AllDifferent allDifferent) {
      return allDifferent.terms().stream()
          .allMatch(term -> term.variables().size() == 1 && term.linear().isShiftedVariable());
    }
    long variables = constraint.scope().stream().distinct().count();
    return variables == 1 || variables == 2;
  }

  int size() {
    return rows.size();
  }

  /** Returns the mask of the columns that the domain of {@code row} has. */
  int columnsOf(IntVar row) {
    int columns = 0;
    for (int column = 0; column < size(); column++) {
      columns |= row.domain().contains((long) firstColumn + column) ? 1 << column : 0;
    }
    return columns;
  }
}
