package dev.csp.problems.queens.plugin;

import dev.csp.constraints.AllDifferent;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.plugin.Monitor;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a model is N-Queens by what its constraints forbid, however they are written: two
 * squares must be forbidden together exactly when queens on them would attack each other.
 */
final class AttackTable {
  private final QueensShape shape;
  private final Monitor monitor;
  private final int[] allowed;

  /** For an upper row, a lower row and a column of the upper: the lower's forbidden columns. */
  private final int[][][] forbidden;

  private AttackTable(QueensShape shape, Monitor monitor) {
    this.shape = shape;
    this.monitor = monitor;
    this.allowed = shape.rows().stream().mapToInt(shape::columnsOf).toArray();
    this.forbidden = new int[shape.size()][shape.size()][shape.size()];
  }

  /** Returns each row's allowed columns, or nothing if it is not N-Queens or a limit came first. */
  static Optional<int[]> allowedColumns(QueensShape shape, Monitor monitor) {
    AttackTable table = new AttackTable(shape, monitor);
    boolean queens =
        shape.constraints().stream().allMatch(table::add) && table.forbidsEveryAttack();
    return queens ? Optional.of(table.allowed) : Optional.empty();
  }

  /** Returns false as soon as {@code constraint} forbids something that queens may do. */
  private boolean add(Constraint constraint) {
    if (constraint.definition() instanceof AllDifferent allDifferent) {
      return addShiftedRows(allDifferent.terms());
    }
    int upper = constraint.scope().stream().mapToInt(IntVar::index).min().orElseThrow();
    int lower = constraint.scope().stream().mapToInt(IntVar::index).max().orElseThrow();
    for (int above = 0; above < shape.size(); above++) {
      for (int below = 0; below < shape.size(); below++) {
        if (isAllowed(upper, above)
            && isAllowed(lower, below)
            && (upper < lower || above == below)) {
          if (monitor.shouldStop()) {
            return false;
          }
          if (!holds(constraint, upper, above, lower, below)
              && !forbid(upper, above, lower, below)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private boolean holds(Constraint constraint, int upper, int above, int lower, int below) {
    return constraint.isSatisfiedBy(
        row -> {
          if (row.index() != upper && row.index() != lower) {
            throw new IllegalArgumentException(
                constraint + " uses " + row + ", which is not in its scope; add it to the scope");
          }
          return shape.firstColumn() + (row.index() == upper ? above : below);
        });
  }

  private boolean addShiftedRows(List<IntExpr> terms) {
    int[] rows = terms.stream().mapToInt(term -> term.variables().get(0).index()).toArray();
    long[] offsets = terms.stream().mapToLong(term -> term.linear().constant()).toArray();
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows.length; j++) {
        if (i != j && rows[i] <= rows[j] && !forbidGap(rows[i], rows[j], offsets[i] - offsets[j])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Forbids the lower queen to stand {@code gap} columns to the right of the upper. */
  private boolean forbidGap(int upper, int lower, long gap) {
    if (upper == lower) {
      return gap != 0;
    }
    for (int above = 0; above < shape.size(); above++) {
      long below = above + gap;
      if (below >= 0 && below < shape.size() && !forbid(upper, above, lower, (int) below)) {
        return false;
      }
    }
    return true;
  }

  private boolean forbid(int upper, int above, int lower, int below) {
    if (upper == lower) {
      allowed[upper] &= ~(1 << above);
      return true;
    }
    forbidden[upper][lower][above] |= 1 << below;
    return (attacked(above, lower - upper) & (1 << below)) != 0;
  }

  private boolean forbidsEveryAttack() {
    for (int lower = 1; lower < shape.size(); lower++) {
      for (int upper = 0; upper < lower; upper++) {
        for (int above = 0; above < shape.size(); above++) {
          int missed = attacked(above, lower - upper) & ~forbidden[upper][lower][above];
          if (isAllowed(upper, above) && (missed & allowed[lower]) != 0) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private boolean isAllowed(int row, int column) {
    return (allowed[row] & (1 << column)) != 0;
  }

  private static int attacked(int column, int rowsAway) {
    int queen = 1 << column;
    return queen | (queen << rowsAway) | (queen >>> rowsAway);
  }
}
