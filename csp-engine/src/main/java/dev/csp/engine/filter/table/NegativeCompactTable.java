package dev.csp.engine.filter.table;

import com.google.common.math.LongMath;
import dev.csp.engine.store.Store;

/**
 * Forbidden rows without wildcards. A value goes when it has as many live rows as the other
 * variables have combinations, which is domain consistent.
 */
public final class NegativeCompactTable extends NegativeTable {
  public NegativeCompactTable(int[] variables, TableIndex index) {
    super(variables, index);
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  boolean prune(Store store) {
    // Once saturated, it exceeds any number of rows even when divided by a domain's size.
    long combinations = 1;
    for (ListedColumn column : columns) {
      combinations = LongMath.saturatedMultiply(combinations, column.seenSize());
    }
    int liveCount = live.size();
    for (ListedColumn column : columns) {
      long ofOthers = combinations / column.seenSize();
      for (int k = 0; k < column.count() && ofOthers <= liveCount; k++) {
        if (live.count(column.rows(k)) == ofOthers && !store.remove(column.x, column.value(k))) {
          return false;
        }
      }
    }
    return true;
  }
}
