package dev.csp.engine.filter.function;

import dev.csp.engine.reason.Reason;

/**
 * Constants picked by a row and a column, and the explanation of why none is the result. That cites
 * the result's bounds if it can, and then only the lost rows and columns that would fit them.
 */
public final class Lookup {
  /** A variable, whose values from {@code first} on pick among {@code length} rows or columns. */
  public record Index(int variable, int first, int length) {
    /** The columns of a list, which need no variable. */
    static final Index SOLE = new Index(-1, 0, 1);

    int last() {
      return first + length - 1;
    }
  }

  final int[] cells;
  final Index rows;
  final Index columns;
  final int result;

  // The rows and columns that the explanation so far allows, and the results.
  private int[] openRows = {};
  private int[] openColumns = {};
  private int rowCount;
  private int columnCount;
  private long low;
  private long high;

  /** Takes the cells row by row. */
  public Lookup(int[] cells, Index rows, Index columns, int result) {
    this.cells = cells;
    this.rows = rows;
    this.columns = columns;
    this.result = result;
  }

  int at(int row, int column) {
    return cells[(row - rows.first) * columns.length + column - columns.first];
  }

  boolean explain(Reason reason) {
    if (openRows.length == 0) {
      openRows = new int[rows.length];
      openColumns = new int[columns.length];
    }
    rowCount = collect(reason, rows, openRows);
    columnCount = collect(reason, columns, openColumns);
    if (!citeResult(reason)) {
      return false;
    }
    rowCount = widen(reason, true);
    columnCount = widen(reason, false);
    return true;
  }

  private static int collect(Reason reason, Index index, int[] open) {
    if (index.variable < 0) {
      return 1;
    }
    int count = 0;
    int x = index.variable;
    for (int v = reason.next(x, index.first - 1); v <= index.last(); v = reason.next(x, v)) {
      open[count++] = v;
    }
    return count;
  }

  private boolean citeResult(Reason reason) {
    int min = reason.min(result);
    int max = reason.max(result);
    low = Integer.MIN_VALUE;
    high = Integer.MAX_VALUE;
    reason.spend(rowCount * columnCount);
    for (int i = 0; i < rowCount; i++) {
      for (int j = 0; j < columnCount; j++) {
        int value = at(openRows[i], openColumns[j]);
        if (value < min) {
          low = Math.max(low, value + 1L);
        } else if (value > max) {
          high = Math.min(high, value - 1L);
        } else if (reason.contains(result, value)) {
          return false;
        } else {
          reason.citeLacks(result, value);
        }
      }
    }
    // What is supposed of the result costs nothing to cite, and leaves less to say of the indexes.
    if (result == reason.pivot()) {
      low = Math.max(low, reason.supposedMin());
      high = Math.min(high, reason.supposedMax());
    }
    low = Math.max(low, reason.rootMin(result));
    high = Math.min(high, reason.rootMax(result));
    reason.citeAtLeast(result, low);
    reason.citeAtMost(result, high);
    return true;
  }

  /** Opens the lost rows or columns that would do no harm, and cites the others. */
  private int widen(Reason reason, boolean isRow) {
    Index index = isRow ? rows : columns;
    int[] open = isRow ? openRows : openColumns;
    int present = isRow ? rowCount : columnCount;
    int x = index.variable;
    if (x < 0) {
      return present;
    }
    if (present == 1) {
      reason.citeDomain(x);
      return present;
    }
    int count = present;
    int next = 0;
    long bits = 0;
    for (int v = Math.max(index.first, reason.rootMin(x));
        v <= Math.min(index.last(), reason.rootMax(x));
        v++) {
      if (next < present && open[next] == v) {
        next++;
      } else if (!fits(reason, isRow, v)) {
        open[count++] = v;
      } else if (reason.isWord(x)) {
        bits |= 1L << (v - reason.base(x));
      } else {
        reason.citeLacks(x, v);
      }
    }
    if (bits != 0) {
      reason.citeLacksBits(x, bits);
    }
    return count;
  }

  private boolean fits(Reason reason, boolean isRow, int value) {
    int others = isRow ? columnCount : rowCount;
    reason.spend(others);
    for (int i = 0; i < others; i++) {
      int cell = isRow ? at(value, openColumns[i]) : at(openRows[i], value);
      if (cell >= low && cell <= high && reason.isSupposable(result, cell)) {
        return true;
      }
    }
    return false;
  }
}
