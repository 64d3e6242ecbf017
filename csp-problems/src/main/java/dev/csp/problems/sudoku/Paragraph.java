package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows with no blank line between them.
 *
 * @param width how many cells most of them have
 * @param unclearEdges whether a grid could lie in several places among its empty cells
 */
record Paragraph(List<Row> rows, int width, boolean unclearEdges) {
  Paragraph(List<Row> rows, int width) {
    this(rows, width, false);
  }

  /** Leaves out what only the neighbouring rows show not to be cells: labels, rules and margins. */
  static Paragraph tidy(List<Row> lines, boolean opensText, @Nullable BoxShape given) {
    List<Row> rows = new ArrayList<>(Labels.strip(lines));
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
    boolean even = !certain.isEmpty() && rows.stream().allMatch(row -> row.width() == width);
    return even && !rows.isEmpty() ? new Margins(rows).crop(given) : new Paragraph(rows, width);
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
}
