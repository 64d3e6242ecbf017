package dev.csp.problems.colouring;

import dev.csp.problems.colouring.GraphText.Line;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an edge list starts.
 *
 * @param headerLine the line of the header, or 0 if there is none
 * @param doubtful a first edge that may be a header in unknown words
 */
record Opening(@Nullable Header header, int headerLine, @Nullable Line doubtful) {
  private static final int MAX_TITLE_LINES = 5;

  /** A header is near the top, and names nothing in the rows below it. */
  static Opening of(List<Line> start, Columns columns, GraphText lines) {
    List<List<String>> rows = start.stream().map(columns::splitOrNone).toList();
    Line doubtful = null;
    for (int i = 0; i < Math.min(rows.size(), MAX_TITLE_LINES + 1); i++) {
      Line line = start.get(i);
      List<String> fields = rows.get(i);
      if (fields.stream().filter(field -> !field.isEmpty()).count() < 2) {
        continue;
      }
      List<List<String>> later = rows.subList(i + 1, rows.size());
      List<String> below =
          later.stream()
              .filter(row -> !row.equals(fields))
              .flatMap(List::stream)
              .filter(name -> !name.isEmpty())
              .toList();
      Header header = Header.named(fields, below).orElse(null);
      if (header == null && doubtful == null) {
        header = guess(fields, later, below);
        if (header != null) {
          lines.warn(line.number(), "took " + line.quoted() + " as a header, not as an edge");
        }
      }
      if (header != null) {
        return new Opening(header, line.number(), null);
      }
      if (fields.size() == 2 || Header.isNumber(Columns.field(fields, 2))) {
        if (below.isEmpty() || below.contains(fields.get(0)) || below.contains(fields.get(1))) {
          break;
        }
        doubtful = doubtful == null ? line : doubtful;
      }
    }
    return new Opening(null, 0, doubtful);
  }

  private static @Nullable Header guess(
      List<String> fields, List<List<String>> later, List<String> below) {
    // A data frame saves its row numbers in a first column with no name.
    if (fields.get(0).isEmpty()) {
      boolean indexed = later.stream().allMatch(row -> Header.isNumber(Columns.field(row, 0)));
      return indexed && fields.size() == 3 ? new Header(1, 2, fields) : null;
    }
    int from = Header.hasPairAfterFirst(fields) ? 1 : 0;
    return Header.standsOut(fields.subList(from, fields.size()), below)
        ? new Header(from, from + 1, fields)
        : null;
  }
}
