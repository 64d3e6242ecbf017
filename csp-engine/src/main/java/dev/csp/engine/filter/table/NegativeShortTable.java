package dev.csp.engine.filter.table;

import static dev.csp.constraints.Constraints.ANY;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/**
 * Forbidden rows with wildcards, which may overlap and so cannot be counted. A value stays if a
 * search over the other variables escapes every row.
 *
 * <p>That is domain consistent, but as hard as satisfiability, so each run has a budget. Beyond it,
 * a value goes only if one row rules it out alone.
 */
public final class NegativeShortTable extends NegativeTable {
  private static final int STEPS_PER_RUN = 1 << 20;

  /** The rows that match the values chosen so far are a prefix of this. */
  private final int[] threats;

  /** The last depth at which each row can still be escaped. */
  private final int[] lastChance;

  // By depth: the column, its chosen value, the threats before it, and whether any names the value.
  private final int[] columnAt;
  private final int[] valueAt;
  private final int[] threatsAt;
  private final boolean[] namedAt;

  private int depthCount;
  private long stepsLeft;

  public NegativeShortTable(int[] variables, TableIndex index) {
    super(variables, index);
    this.threats = new int[index.rows.length];
    this.lastChance = new int[index.rows.length];
    this.columnAt = new int[variables.length];
    this.valueAt = new int[variables.length];
    this.threatsAt = new int[variables.length];
    this.namedAt = new boolean[variables.length];
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  boolean prune(Store store) {
    stepsLeft = STEPS_PER_RUN;
    boolean allFixed = true;
    for (int i = 0; i < columns.length; i++) {
      if (columns[i].seenSize() > 1) {
        allFixed = false;
        if (!prune(store, i)) {
          return false;
        }
      }
    }
    return !allFixed;
  }

  private boolean prune(Store store, int target) {
    store.meter().spend(columns.length);
    depthCount = 0;
    for (int i = 0; i < columns.length; i++) {
      if (i != target && columns[i].seenSize() > 1) {
        columnAt[depthCount++] = i;
      }
    }
    ListedColumn column = columns[target];
    ColumnIndex named = column.index;
    // The rows with a wildcard here threaten every value, and are all that threaten an unnamed one.
    if (!mayEscape(store, live.list(named.wildcards, threats, 0))) {
      return false;
    }
    for (int k = 0; k < column.count(); k++) {
      int own = live.list(column.rows(k), threats, 0);
      if (own > 0
          && !mayEscape(store, live.list(named.wildcards, threats, own))
          && !store.remove(column.x, column.value(k))) {
        return false;
      }
    }
    return true;
  }

  private boolean mayEscape(Store store, int threatCount) {
    for (int t = 0; t < threatCount; t++) {
      int[] row = index.rows[threats[t]];
      int depth = depthCount - 1;
      while (depth >= 0 && row[columnAt[depth]] == ANY) {
        depth--;
      }
      if (depth < 0) {
        return false;
      }
      store.meter().spend(depthCount - depth);
      lastChance[threats[t]] = depth;
    }
    return threatCount == 0 || search(store, threatCount);
  }

  private boolean search(Store store, int threatCount) {
    int depth = 0;
    enter(depth, threatCount);
    while (depth >= 0 && stepsLeft > 0) {
      // If a value that no threat names has failed, then so would every other.
      int value =
          namedAt[depth] ? store.next(scope[columnAt[depth]], valueAt[depth]) : Integer.MAX_VALUE;
      if (value == Integer.MAX_VALUE) {
        depth--;
        continue;
      }
      store.meter().spend(threatsAt[depth]);
      stepsLeft -= threatsAt[depth];
      int left = choose(depth, value);
      if (left == 0) {
        return true;
      }
      if (left > 0) {
        enter(++depth, left);
      }
    }
    return depth >= 0;
  }

  private void enter(int depth, int threatCount) {
    valueAt[depth] = Integer.MIN_VALUE;
    threatsAt[depth] = threatCount;
    namedAt[depth] = true;
  }

  /** Moves the threats that match to the front. Returns their number, or -1 if one is complete. */
  private int choose(int depth, int value) {
    valueAt[depth] = value;
    namedAt[depth] = false;
    int left = 0;
    for (int t = 0; t < threatsAt[depth]; t++) {
      int row = threats[t];
      int entry = index.rows[row][columnAt[depth]];
      if (entry == value || entry == ANY) {
        namedAt[depth] |= entry == value;
        if (lastChance[row] == depth) {
          return -1;
        }
        threats[t] = threats[left];
        threats[left++] = row;
      }
    }
    return left;
  }
}
