package dev.csp.engine.filter.table;

import dev.csp.engine.store.Store;

/** Keeps one variable and a table's live rows in step. */
abstract class Column {
  final Store store;
  final int x;
  final ColumnIndex index;
  final ReversibleSparseBitSet live;

  /** Where a live row was last found for each value, and last of all for the wildcards. */
  private final int[] lastSlots;

  Column(Store store, int x, ColumnIndex index, ReversibleSparseBitSet live, int valueCount) {
    this.store = store;
    this.x = x;
    this.index = index;
    this.live = live;
    this.lastSlots = new int[valueCount + 1];
  }

  /** Drops the rows whose value has gone. Returns false if the domain is as it last saw it. */
  abstract boolean dropRows();

  /** Removes the values that no live row names. There must be such rows, and no wildcard. */
  abstract void dropValues();

  /** Returns whether the domain may have values that the column never names. */
  abstract boolean hasUnnamedValues();

  final boolean hasLiveWildcard() {
    return !index.wildcards.isEmpty() && hasLiveRow(index.wildcards, lastSlots.length - 1);
  }

  final boolean hasLiveRow(RowSet rows, int key) {
    int slot = live.findSlot(rows, lastSlots[key]);
    if (slot == ReversibleSparseBitSet.NO_SLOT) {
      return false;
    }
    lastSlots[key] = slot;
    return true;
  }
}
