package dev.csp.engine.filter.table;

import static dev.csp.constraints.Constraints.ANY;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Distinct variables match no row of a table. A subclass prunes, given the rows still possible. */
@SuppressWarnings("NullAway.Init") // Attaching sets the fields.
abstract class NegativeTable extends Filter {
  final TableIndex index;
  final ListedColumn[] columns;
  ReversibleSparseBitSet live;

  NegativeTable(int[] variables, TableIndex index) {
    super(variables);
    this.index = index;
    this.columns = new ListedColumn[variables.length];
  }

  @Override
  public final void attach(Store store) {
    live = new ReversibleSparseBitSet(store, index.rows.length);
    for (int i = 0; i < columns.length; i++) {
      store.meter().spend(index.columns[i].values.length);
      columns[i] = new ListedColumn(store, scope[i], index.columns[i], live);
    }
  }

  @Override
  public Cost cost() {
    return Cost.LINEAR;
  }

  @Override
  public final boolean propagate(Store store) {
    for (int i = 0; i < columns.length && !live.isEmpty(); i++) {
      columns[i].dropRows();
    }
    return live.isEmpty() || prune(store);
  }

  /** Prunes. The columns and rows go on describing the domains as they were before this call. */
  abstract boolean prune(Store store);

  /** Looks for a row that the fixed variables match whatever the others do. */
  @Override
  public final boolean explain(Reason reason) {
    long[] fixed = new long[scope.length];
    Arrays.setAll(fixed, i -> reason.isFixed(scope[i]) ? reason.min(scope[i]) : Long.MAX_VALUE);
    for (int[] row : index.rows) {
      reason.spend(1);
      int matched = 0;
      while (matched < row.length && (row[matched] == ANY || row[matched] == fixed[matched])) {
        matched++;
      }
      if (matched == row.length) {
        IntStream.range(0, row.length)
            .filter(i -> row[i] != ANY)
            .forEach(i -> reason.citeDomain(scope[i]));
        return true;
      }
    }
    return false;
  }
}
