package dev.csp.engine.filter.tuple;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/** Distinct variables match no row of a table. A subclass prunes, given the rows still possible. */
@SuppressWarnings("NullAway.Init") // Attaching sets the fields.
abstract class Forbidden extends Filter {
  final TableIndex index;
  final ListedColumn[] columns;
  LiveRows live;

  Forbidden(int[] variables, TableIndex index) {
    super(variables);
    this.index = index;
    this.columns = new ListedColumn[variables.length];
  }

  @Override
  public final void attach(Store store) {
    live = new LiveRows(store, index.rows.length);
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
}
