package dev.csp.engine.filter.function;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/** {@code cell = row * width + column}, within a grid. Domain consistent. */
public final class Position extends Filter {
  private final int row;
  private final int column;
  private final int cell;
  private final int height;
  private final int width;
  private final SupportedValues rows;
  private final SupportedValues columns;

  public Position(int row, int column, int cell, int height, int width, Scratch scratch) {
    super(row, column, cell);
    this.row = row;
    this.column = column;
    this.cell = cell;
    this.height = height;
    this.width = width;
    this.rows = scratch.first;
    this.columns = scratch.second;
  }

  @Override
  public void attach(Store store) {
    rows.reserve(store, row, height);
    columns.reserve(store, column, width);
  }

  @Override
  public Cost cost() {
    return Cost.LINEAR;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    long first = (long) Math.max(0, store.min(row)) * width + Math.max(0, store.min(column));
    long last =
        (long) Math.min(height - 1, store.max(row)) * width
            + Math.min(width - 1, store.max(column));
    if (!store.atLeast(cell, first) || !store.atMost(cell, last)) {
      return false;
    }
    rows.start(store, row);
    columns.start(store, column);
    for (int at = store.min(cell); at != Integer.MAX_VALUE; at = store.next(cell, at)) {
      store.meter().spend(1);
      if (store.contains(row, at / width) && store.contains(column, at % width)) {
        rows.add(at / width);
        columns.add(at % width);
      } else if (!store.remove(cell, at)) {
        return false;
      }
    }
    return rows.retain(store, height) && columns.retain(store, width);
  }

  @Override
  public boolean explain(Reason reason) {
    for (int r = reason.next(row, -1); r < height; r = reason.next(row, r)) {
      for (int c = reason.next(column, -1); c < width; c = reason.next(column, c)) {
        reason.spend(1);
        if (reason.contains(cell, (long) r * width + c)) {
          return false;
        }
        reason.citeLacks(cell, (long) r * width + c);
      }
    }
    reason.citeDomain(row);
    reason.citeDomain(column);
    return true;
  }
}
