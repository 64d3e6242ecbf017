package dev.csp.problems.sudoku;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a {@link Layout} what one line is, as far as the line alone can show. */
final class LineParser {
  /** A field this long is a puzzle, whole or damaged: the smallest has 16 cells. */
  private static final int LONG_FIELD = 14;

  /** A line with this many digits and dots is no title, whatever words it has. */
  private static final int MANY_CELLS = 40;

  private static final String BARS = "|!│┃║";
  private static final CharMatcher SPACE = CharMatcher.whitespace();
  private static final CharMatcher GAP =
      Cells.PADDING.or(CharMatcher.anyOf(BARS + ",;:")).precomputed();
  private static final Splitter FIELDS = Splitter.on(GAP).omitEmptyStrings();
  private static final Pattern COMMENT = Pattern.compile("^\\W?#|\\s#|//");
  private static final Pattern RULE =
      Pattern.compile("(?=.*(?:[+=~`─━═]|--[.:'*]))[-+=~`.:'*|!\\h\\u2500-\\u257f]*");
  private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]{2}");
  private static final Pattern CAPITALISED_WORD = Pattern.compile("[A-Z][a-wyz]{3}");
  private static final Pattern COLUMN_NAME = Pattern.compile("[cC]\\d+");
  private static final CharMatcher PLAIN = CharMatcher.anyOf(".0123456789");
  private static final Pattern HALF_A_PUZZLE = Pattern.compile("[.\\d]{8}");
  private static final Pattern NUMBER = Pattern.compile(" *(\\d{1,7} *|\\d{3,7}[,;\\t]+)");

  private LineParser() {}

  static void parse(String text, int line, Layout layout) {
    if (text.length() > Lines.MAX_LENGTH) {
      layout.fault(line, "the line is longer than the limit, " + Lines.MAX_LENGTH + " characters");
      return;
    }
    // Nearly every line of a large file is a bare puzzle.
    Row bare = new Row(line, Symbols.each(text.strip()), false);
    if (bare.width() > MANY_CELLS && !bare.has(Symbols::isStray) && !isRule(text)) {
      layout.row(bare);
      return;
    }
    String content = withoutComment(text.replace("\uFEFF", ""));
    if (SPACE.matchesAllOf(content) && content.indexOf('\t') < 0) {
      layout.gap();
    } else if (!isRule(content)) {
      parseContent(content, line, layout);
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

  private static void parseContent(String text, int line, Layout layout) {
    List<String> fields = FIELDS.splitToList(text);
    List<Row> puzzles = longFields(fields, line);
    if (!puzzles.isEmpty()) {
      parseRecord(puzzles, layout);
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
    } else if (table == null && isTitle(text, fields, symbols)) {
      layout.finish();
    } else {
      layout.row(new Row(line, symbols, false));
    }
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
  private static void parseRecord(List<Row> fields, Layout layout) {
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

  /** A title has a word in it, and could be neither a damaged puzzle nor a row of letters. */
  private static boolean isTitle(String text, List<String> fields, int[] symbols) {
    if (fields.size() > 1 && fields.stream().allMatch(COLUMN_NAME.asMatchPredicate())) {
      return true;
    }
    if (!WORD.matcher(text).find()) {
      return false;
    }
    int plain = PLAIN.countIn(text);
    if (plain >= MANY_CELLS || (plain > LONG_FIELD && HALF_A_PUZZLE.matcher(text).find())) {
      return false;
    }
    int side = symbols.length;
    return side < BoxShape.MIN_SIDE
        || side > BoxShape.MAX_SIDE
        || CAPITALISED_WORD.matcher(text).find()
        || fields.stream().anyMatch(field -> field.length() != fields.get(0).length())
        || Arrays.stream(symbols).anyMatch(symbol -> Alphabet.LETTERS.value(symbol, side) > side);
  }
}
