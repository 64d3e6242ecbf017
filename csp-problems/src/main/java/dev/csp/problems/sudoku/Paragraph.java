package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.List;

/**
 * Rows with no blank line between them.
 *
 * @param width how many cells most of them have
 */
record Paragraph(List<Row> rows, int width) {
  /** Leaves out what only the neighbouring rows show not to be cells: labels, rules and margins. */
  static Paragraph tidy(List<Row> lines, boolean opensText) {
    List<Row> rows = new ArrayList<>(lines);
    List<Row> certain = rows.stream().filter(row -> !row.mayBeFiller()).toList();
    int width = commonestWidth(certain.isEmpty() ? rows : certain);
    Row first = rows.get(0);
    if (first.isNumber && (first.width() != width || (opensText && certain.size() == 1))) {
      rows.remove(0);
    }
    boolean emptySheet =
        certain.isEmpty() && rows.size() == width && first.symbols[0] == Symbols.EMPTY;
    if (!emptySheet) {
      rows.removeIf(row -> row.mayBeFiller() && !isBlankRow(row, width, certain));
    }
    return new Paragraph(rows, width).withoutMargins();
  }

  private static int commonestWidth(List<Row> rows) {
    int[] counts = new int[Entries.WIDEST_ROW + 1];
    int commonest = 0;
    for (Row row : rows) {
      if (++counts[row.width()] >= counts[commonest]) {
        commonest = row.width();
      }
    }
    return commonest;
  }

  /** Dashes, say, are cells only where the other rows mark their blanks with dashes too. */
  private static boolean isBlankRow(Row row, int width, List<Row> others) {
    int mark = row.symbols[0];
    return row.width() == width
        && others.stream()
            .anyMatch(other -> mark == Symbols.EMPTY || other.has(symbol -> symbol == mark));
  }

  /** An indent or a closing separator looks like a column of empty cells. */
  private Paragraph withoutMargins() {
    if (rows.isEmpty()
        || rows.size() == width
        || rows.stream().anyMatch(row -> row.width() != width)) {
      return this;
    }
    int from = isEmptyColumn(0) ? 1 : 0;
    int to = isEmptyColumn(width - 1) ? width - 1 : width;
    List<Row> inner = rows.stream().map(row -> row.slice(from, to)).toList();
    boolean emptyWithin =
        inner.stream().anyMatch(row -> !row.mayBeFiller() && row.has(s -> s == Symbols.EMPTY));
    if (!emptyWithin) {
      return new Paragraph(inner, to - from);
    }
    // Where the width is 9 or 16, say, a missing row is at least as likely as a closing separator.
    boolean usualWidth = Math.sqrt(width) % 1 == 0;
    return to == rows.size() && !usualWidth
        ? new Paragraph(rows.stream().map(row -> row.slice(0, to)).toList(), to)
        : this;
  }

  private boolean isEmptyColumn(int column) {
    return rows.stream().allMatch(row -> row.symbols[column] == Symbols.EMPTY);
  }
}
