package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Divides the lines of a table into fields, in the way that its first lines show. */
final class Columns {
  /** A pair as a program prints it: {@code (1, 2)} or {@code [1, 2],}. */
  private static final Pattern PAIR =
      Pattern.compile("\\h*+[(\\[]{1,2}([^()\\[\\]]*+)[)\\]]{1,2},?\\h*+");

  /** NetworkX writes an edge's attributes after it, even if there are none. */
  private static final Pattern ATTRIBUTES = Pattern.compile("[ ,\\t]\\{(?:'[^{]*)?}\\h*$");

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++([.,]\\d++)?([eE][-+]?\\d++)?");
  private static final CharMatcher CLOSERS = CharMatcher.anyOf(")]}").precomputed();

  private final Separator separator;

  /** How many columns at the left have nothing in them. */
  private final int margin;

  /** Several readings ask for each line in turn, so the last answer is kept. */
  private @Nullable GraphLine lastLine;

  private @Nullable List<String> lastFields;

  Columns(List<GraphLine> start) {
    List<String> texts = start.stream().map(Columns::bare).toList();
    separator = Separator.of(texts);
    int gaps = texts.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (GraphLine line : start) {
      List<String> row = Objects.requireNonNullElse(separator.split(bare(line)), List.of());
      gaps = Math.min(gaps, Math.min(row.size() - 2, leadingGaps(row)));
    }
    margin = Math.max(0, gaps);
  }

  Separator separator() {
    return separator;
  }

  /** Returns the fields, or null if a quote is out of place. */
  @Nullable List<String> split(GraphLine line) {
    if (!line.equals(lastLine)) {
      List<String> fields = separator.split(bare(line));
      lastLine = line;
      lastFields =
          fields == null || margin == 0
              ? fields
              : fields.subList(Math.min(margin, leadingGaps(fields)), fields.size());
    }
    return lastFields;
  }

  List<String> splitOrNone(GraphLine line) {
    return Objects.requireNonNullElse(split(line), List.of());
  }

  /** Returns how many fields there are, up to the last that has something in it. */
  static int width(List<String> fields) {
    int width = fields.size();
    while (width > 0 && fields.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  static String field(List<String> fields, int column) {
    return column < fields.size() ? fields.get(column) : "";
  }

  static boolean isNumber(String field) {
    return NUMBER.matcher(field).matches();
  }

  private static int leadingGaps(List<String> fields) {
    return (int) fields.stream().takeWhile(String::isEmpty).count();
  }

  private static String bare(GraphLine line) {
    if (CLOSERS.matchesNoneOf(line.text())) {
      return line.text();
    }
    Matcher pair = PAIR.matcher(line.text());
    return pair.matches() ? pair.group(1) : ATTRIBUTES.matcher(line.text()).replaceFirst("");
  }
}
