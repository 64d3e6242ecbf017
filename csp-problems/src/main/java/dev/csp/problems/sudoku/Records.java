package dev.csp.problems.sudoku;

import static dev.csp.problems.sudoku.Titles.LONG_FIELD;
import static dev.csp.problems.sudoku.Titles.MANY_CELLS;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Reads lines that hold a whole puzzle among other fields, such as an index or its solution. */
final class Records {
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;\t");
  private static final Splitter FIELDS =
      Splitter.on(SEPARATOR).trimResults(Cells.PADDING).omitEmptyStrings();

  private final Layout layout;

  /** How many separators the last record had, or 0 if other cells have come since. */
  private int separators;

  Records(Layout layout) {
    this.layout = layout;
  }

  /** Passes on the line's puzzle, and returns whether it has one. */
  boolean take(String text, List<String> fields, int line) {
    List<Row> puzzles = longFields(fields, line);
    if (puzzles.isEmpty()) {
      return false;
    }
    separators = SEPARATOR.countIn(text);
    parseRecord(puzzles);
    return true;
  }

  /** Returns whether a line with no puzzle is a record too. A number tells it from a header. */
  boolean lacksPuzzle(String text) {
    return separators > 0
        && SEPARATOR.countIn(text) == separators
        && FIELDS.splitToStream(text).anyMatch(field -> Character.isDigit(field.charAt(0)));
  }

  void end() {
    separators = 0;
  }

  /** Returns the fields that look like whole puzzles, leaving out an index, a hash or a rating. */
  private static List<Row> longFields(List<String> fields, int line) {
    List<Row> found = new ArrayList<>(2);
    for (String field : fields) {
      if (field.length() >= LONG_FIELD) {
        Row row = new Row(line, Symbols.each(field), false);
        if (looksLikePuzzle(row)) {
          found.add(row);
        }
      }
    }
    int longest = 0;
    for (Row row : found) {
      longest = Math.max(longest, row.width());
    }
    int puzzleWidth = longest;
    found.removeIf(row -> row.width() < puzzleWidth * 0.9 && row.has(Symbols::isLetter));
    return found;
  }

  private static boolean looksLikePuzzle(Row field) {
    int plain = 0;
    for (int symbol : field.symbols) {
      plain += Symbols.isLetter(symbol) || Symbols.isStray(symbol) ? 0 : 1;
    }
    boolean mostlyPlain = plain >= field.width() * 0.75 && !field.mayBeFiller();
    return mostlyPlain || (field.width() > 2 * MANY_CELLS && !field.has(Symbols::isStray));
  }

  /** Takes the puzzle from a line that may also give its solution, before or after. */
  private void parseRecord(List<Row> fields) {
    Row first = fields.get(0);
    Row last = fields.get(fields.size() - 1);
    if (fields.size() == 1) {
      layout.row(first);
    } else if (first.width() != last.width()) {
      layout.fault(
          first.line,
          "a puzzle and its solution should be as long as each other, not %s and %s cells"
              .formatted(first.width(), last.width()));
    } else if (fields.size() == 2 && (isFull(last) || isFull(first))) {
      layout.row(isFull(last) ? first : last);
    } else {
      layout.fault(first.line, "the line seems to hold several puzzles; give each its own line");
    }
  }

  private static boolean isFull(Row row) {
    return !row.has(symbol -> !Symbols.isClue(symbol));
  }
}
