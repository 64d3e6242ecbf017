package dev.csp.problems.sudoku.io;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.problems.sudoku.io.Titles.LONG_FIELD;
import static dev.csp.problems.sudoku.io.Titles.MANY_CELLS;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lines that hold a whole puzzle among other fields, such as an index or its solution. */
final class RecordFields {
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;\t");
  private static final Splitter FIELDS =
      Splitter.on(SEPARATOR).trimResults(CellSplitter.PADDING).omitEmptyStrings();

  /** How many separators the last record had, or 0 if other cells have come since. */
  private int separators;

  /**
   * Returns the line's puzzle, if it has one. Its solution may stand before or after it.
   *
   * @throws IllegalArgumentException if it is unclear which field is the puzzle
   */
  @Nullable CellRow puzzleIn(String text, List<String> fields, int line) {
    List<CellRow> found = longFields(fields, line);
    if (found.isEmpty()) {
      return null;
    }
    separators = SEPARATOR.countIn(text);
    CellRow first = found.get(0);
    CellRow last = found.get(found.size() - 1);
    checkArgument(
        first.width() == last.width(),
        "a puzzle and its solution should be as long as each other, not %s and %s cells",
        first.width(),
        last.width());
    checkArgument(
        found.size() == 1 || (found.size() == 2 && (isFull(last) || isFull(first))),
        "the line seems to hold several puzzles; give each its own line");
    return isFull(last) ? first : last;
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
  private static List<CellRow> longFields(List<String> fields, int line) {
    List<CellRow> found = new ArrayList<>(2);
    for (String field : fields) {
      if (field.length() >= LONG_FIELD) {
        CellRow row = new CellRow(line, CellSymbols.each(field));
        if (looksLikePuzzle(row)) {
          found.add(row);
        }
      }
    }
    int longest = 0;
    for (CellRow row : found) {
      longest = Math.max(longest, row.width());
    }
    int puzzleWidth = longest;
    found.removeIf(row -> row.width() < puzzleWidth * 0.9 && row.has(CellSymbols::isLetter));
    return found;
  }

  private static boolean looksLikePuzzle(CellRow field) {
    int plain = 0;
    for (int symbol : field.symbols) {
      plain += CellSymbols.isLetter(symbol) || CellSymbols.isStray(symbol) ? 0 : 1;
    }
    boolean mostlyPlain = plain >= field.width() * 0.75 && !field.isFiller();
    return mostlyPlain || (field.width() > 2 * MANY_CELLS && !field.has(CellSymbols::isStray));
  }

  private static boolean isFull(CellRow row) {
    return !row.has(symbol -> !CellSymbols.isClue(symbol));
  }
}
