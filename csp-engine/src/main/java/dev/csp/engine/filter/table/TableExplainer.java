package dev.csp.engine.filter.table;

import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import java.util.Arrays;

/** Explains why no row of a table is left, by citing one missing value for each. */
final class TableExplainer {
  private final int[] scope;
  private final TableIndex index;
  private final long[] unexplained;

  TableExplainer(int[] scope, TableIndex index) {
    this.scope = scope;
    this.index = index;
    this.unexplained = new long[(index.rows.length + 63) >> 6];
  }

  boolean explain(Reason reason) {
    Arrays.setAll(unexplained, word -> Bits.upTo(index.rows.length - 1L - 64L * word));
    // What is missing at the root or only supposed costs nothing to cite, so it goes first.
    for (int column = 0; column < scope.length; column++) {
      strikeOut(reason, column, scope[column] != reason.pivot());
    }
    for (int column = 0; column < scope.length; column++) {
      strikeOut(reason, column, false);
    }
    return Arrays.stream(unexplained).allMatch(rows -> rows == 0);
  }

  private void strikeOut(Reason reason, int column, boolean onlyAtRoot) {
    int x = scope[column];
    ColumnIndex entries = index.columns[column];
    for (int k = 0; k < entries.values.length; k++) {
      int value = entries.values[k];
      reason.spend(entries.rowsOf[k].bits.length);
      boolean present = onlyAtRoot ? reason.rootContains(x, value) : reason.contains(x, value);
      if (!present && strikeOut(entries.rowsOf[k])) {
        reason.citeLacks(x, value);
      }
    }
  }

  private boolean strikeOut(RowSet rows) {
    long struck = 0;
    for (int slot = 0; slot < rows.bits.length; slot++) {
      struck |= unexplained[rows.wordAt(slot)] & rows.bits[slot];
      unexplained[rows.wordAt(slot)] &= ~rows.bits[slot];
    }
    return struck != 0;
  }
}
