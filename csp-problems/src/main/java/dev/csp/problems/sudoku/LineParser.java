package dev.csp.problems.sudoku;

import static dev.csp.problems.sudoku.Titles.LONG_FIELD;
import static dev.csp.problems.sudoku.Titles.MANY_CELLS;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a {@link Layout} what each line is, as far as that can be told before the next. */
final class LineParser {
  private static final CharMatcher SPACE = CharMatcher.whitespace();
  private static final CharMatcher GAP =
      Cells.PADDING.or(CharMatcher.anyOf(Cells.BARS + ",;:")).precomputed();
  private static final Splitter FIELDS = Splitter.on(GAP).omitEmptyStrings();
  private static final Pattern COMMENT = Pattern.compile("^\"?#|\\s#|//");
  private static final Pattern RULE =
      Pattern.compile("(?=.*(?:[+=~`─━═]|--[.:'*]))[-+=~`.:'*|!\\h\\u2500-\\u257f]*");
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;\t");

  /** What an array in a program has around its cells. */
  private static final Pattern BRACKET = Pattern.compile("[\\]}][,;]? *$|[\\[\\]{}]");

  /** A 9x9 puzzle with spaces for blanks. It has more digits than a widely spaced row. */
  private static final Pattern SPACED_OUT = Pattern.compile("(?=(?: *+\\d){10})[1-9 ]{81}");

  private static final Pattern NUMBER = Pattern.compile(" *(\\d{1,7} *|\\d{3,7}[,;\\t]+)");

  private final Layout layout;

  /** How many separators the last line with cells had, if it was a record around a whole puzzle. */
  private int recordSeparators;

  LineParser(Layout layout) {
    this.layout = layout;
  }

  void parse(String text, int line) {
    // Nearly every line of a large file is a bare puzzle.
    Row bare = new Row(line, Symbols.each(text.strip()), false);
    if (bare.width() > MANY_CELLS && !bare.has(Symbols::isStray) && !isRule(text)) {
      layout.row(bare);
      return;
    }
    String content = BRACKET.matcher(withoutComment(text)).replaceAll("");
    if (SPACE.matchesAllOf(content) && content.indexOf('\t') < 0) {
      layout.gap();
    } else if (Titles.isWordless(content)) {
      layout.finish();
    } else if (SPACED_OUT.matcher(content).matches()) {
      parseContent(content.replace(' ', '.'), line);
    } else if (!isRule(content)) {
      parseContent(content, line);
    }
  }

  private static String withoutComment(String text) {
    boolean possible = text.indexOf('#') >= 0 || text.indexOf('/') >= 0;
    return possible ? COMMENT.split(text, 2)[0] : text;
  }

  private static boolean isRule(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        return false;
      }
    }
    return RULE.matcher(text).matches();
  }

  private void parseContent(String text, int line) {
    List<String> fields = FIELDS.splitToList(text);
    List<Row> puzzles = longFields(fields, line);
    if (!puzzles.isEmpty()) {
      recordSeparators = SEPARATOR.countIn(text);
      parseRecord(puzzles);
      return;
    }
    if (NUMBER.matcher(text).matches()) {
      layout.row(new Row(line, Symbols.each(fields.get(0)), true));
      return;
    }
    int[] table = Cells.inTable(text);
    int[] symbols = table != null ? table : Cells.inWords(fields);
    if (symbols.length == 0) {
      layout.gap();
    } else if (table == null && isRecordWithoutPuzzle(text)) {
      layout.fault(line, "the line is like those above it, but its puzzle is missing or cut short");
    } else if (table == null && Titles.isTitle(text, fields, symbols)) {
      layout.finish();
    } else {
      recordSeparators = 0;
      layout.row(new Row(line, symbols, false));
    }
  }

  /** A field that starts with a digit tells it from a title or a repeated header. */
  private boolean isRecordWithoutPuzzle(String text) {
    return recordSeparators > 0
        && SEPARATOR.countIn(text) == recordSeparators
        && Splitter.on(SEPARATOR)
            .trimResults(Cells.PADDING)
            .omitEmptyStrings()
            .splitToStream(text)
            .anyMatch(field -> Character.isDigit(field.charAt(0)));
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
