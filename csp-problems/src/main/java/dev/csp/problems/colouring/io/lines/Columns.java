package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Divides the lines of a table into fields, in the way that its first lines show. */
final class Columns {
  /** A pair as a program prints it: {@code (1, 2)}, {@code [1, 2],} or {@code edge(1, 2).} */
  private static final Pattern PAIR =
      Pattern.compile(
          "\\h*+(?:[\\w.]++(?=\\(.*,))?[(\\[{]{1,2}([^()\\[\\]{}]*+)[)\\]}]{1,2}[,;.]?\\h*+");

  /** NetworkX writes an edge's attributes after it, even if there are none. */
  private static final Pattern ATTRIBUTES = Pattern.compile("[ ,\\t]\\{(?:'[^{]*)?}\\h*$");

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++([.,]\\d++)?([eE][-+]?\\d++)?");
  private static final CharMatcher CLOSERS = CharMatcher.anyOf(")]}").precomputed();

  /** A comma or a semicolon that ends the lines, and so does not divide them. */
  private final CharMatcher terminator;

  private final Separator separator;

  /** How many columns at the left have nothing in them. */
  private final int margin;

  /** Several readings ask for each line in turn, so the last answer is kept. */
  private @Nullable GraphLine lastLine;

  private @Nullable List<String> lastFields;

  Columns(List<GraphLine> start) {
    terminator = terminator(start, ',').or(terminator(start, ';'));
    List<String> texts = start.stream().map(this::bare).toList();
    separator = Separator.of(texts);
    int gaps = texts.isEmpty() ? 0 : Integer.MAX_VALUE;
    for (GraphLine line : start) {
      List<String> row = Objects.requireNonNullElse(separator.split(bare(line)), List.of());
      gaps = Math.min(gaps, Math.min(row.size() - 2, leadingGaps(row)));
    }
    margin = Math.max(0, gaps);
  }

  private static CharMatcher terminator(List<GraphLine> lines, char mark) {
    boolean divides =
        lines.stream()
            .map(line -> line.text().strip())
            .anyMatch(text -> text.lastIndexOf(mark, text.length() - 2) >= 0);
    long ended = lines.stream().filter(line -> line.text().indexOf(mark) >= 0).count();
    return divides || 2 * ended <= lines.size() ? CharMatcher.none() : CharMatcher.is(mark);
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

  private String bare(GraphLine line) {
    String text = line.text();
    int last = text.stripTrailing().length() - 1;
    text = last >= 0 && terminator.matches(text.charAt(last)) ? text.substring(0, last) : text;
    if (CLOSERS.matchesNoneOf(text)) {
      return text;
    }
    Matcher pair = PAIR.matcher(text);
    return pair.matches() ? pair.group(1) : ATTRIBUTES.matcher(text).replaceFirst("");
  }
}
