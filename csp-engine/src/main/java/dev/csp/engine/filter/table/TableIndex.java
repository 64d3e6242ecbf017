package dev.csp.engine.filter.table;

import static dev.csp.constraints.Constraints.ANY;

import dev.csp.constraints.Table;
import dev.csp.engine.limit.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's distinct rows, and the rows in which each value stands. Filters may share one. */
public final class TableIndex {
  /** Sorted, which keeps the rows that a search leaves in few words. */
  final int[][] rows;

  final ColumnIndex[] columns;

  /** Indexes {@code table}, merging those positions that {@code columnOf} sends to one column. */
  public TableIndex(Table table, int[] columnOf, Meter meter) {
    int width = Arrays.stream(columnOf).max().orElseThrow() + 1;
    List<int[]> merged = new ArrayList<>(table.size());
    for (int number = 0; number < table.size(); number++) {
      meter.spend(columnOf.length);
      int[] tuple = table.tuple(number);
      int[] row = width == tuple.length ? tuple : merge(tuple, columnOf, width);
      if (row != null) {
        merged.add(row);
      }
    }
    this.rows = sortedAndDistinct(merged, meter);
    this.columns = new ColumnIndex[width];
    Arrays.setAll(columns, column -> new ColumnIndex(rows, column, meter));
  }

  /** Returns null if the tuple gives one variable two values. */
  private static int @Nullable [] merge(int[] tuple, int[] columnOf, int width) {
    int[] row = new int[width];
    Arrays.fill(row, ANY);
    for (int i = 0; i < tuple.length; i++) {
      if (row[columnOf[i]] == ANY) {
        row[columnOf[i]] = tuple[i];
      } else if (tuple[i] != ANY && tuple[i] != row[columnOf[i]]) {
        return null;
      }
    }
    return row;
  }

  private static int[][] sortedAndDistinct(List<int[]> rows, Meter meter) {
    rows.sort(
        (first, second) -> {
          meter.spend(1);
          return Arrays.compare(first, second);
        });
    int[][] distinct = new int[rows.size()][];
    int count = 0;
    for (int[] row : rows) {
      meter.spend(1);
      if (count == 0 || !Arrays.equals(row, distinct[count - 1])) {
        distinct[count++] = row;
      }
    }
    return Arrays.copyOf(distinct, count);
  }

  public boolean hasWildcards() {
    return Arrays.stream(columns).anyMatch(column -> !column.wildcards.isEmpty());
  }
}
