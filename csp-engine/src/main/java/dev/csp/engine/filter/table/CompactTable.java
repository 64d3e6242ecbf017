package dev.csp.engine.filter.table;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import org.jspecify.annotations.Nullable;

/**
 * Distinct variables match a row of a table. This is compact table (Demeulenaere and others, 2016),
 * and domain consistent.
 */
@SuppressWarnings("NullAway.Init") // Attaching sets the fields.
public final class CompactTable extends Filter {
  private final TableIndex index;
  private final Column[] columns;
  private ReversibleSparseBitSet live;
  private @Nullable TableExplainer noRowLeft;

  public CompactTable(int[] variables, TableIndex index) {
    super(variables);
    this.index = index;
    this.columns = new Column[variables.length];
  }

  @Override
  public void attach(Store store) {
    live = new ReversibleSparseBitSet(store, index.rows.length);
    for (int i = 0; i < columns.length; i++) {
      store.meter().spend(index.columns[i].values.length);
      columns[i] =
          store.isWord(scope[i])
              ? new WordColumn(store, scope[i], index.columns[i], live)
              : new ListedColumn(store, scope[i], index.columns[i], live);
    }
  }

  @Override
  public Cost cost() {
    return index.rows.length > 4096 ? Cost.EXPENSIVE : Cost.LINEAR;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int changes = 0;
    int lastChanged = -1;
    for (int i = 0; i < columns.length; i++) {
      if (columns[i].dropRows()) {
        if (live.isEmpty()) {
          return false;
        }
        changes++;
        lastChanged = i;
      }
    }
    // If one column alone changed since the last run, the values that it kept have kept their rows.
    int intact = changes == 1 && columns.length > 1 ? lastChanged : -1;
    for (int i = 0; i < columns.length && changes > 0; i++) {
      Column column = columns[i];
      if ((i != intact || column.hasUnnamedValues())
          && !store.isFixed(scope[i])
          && !column.hasLiveWildcard()) {
        column.dropValues();
      }
    }
    return true;
  }

  @Override
  public boolean explain(Reason reason) {
    if (noRowLeft == null) {
      noRowLeft = new TableExplainer(scope, index);
    }
    return noRowLeft.explain(reason);
  }
}
