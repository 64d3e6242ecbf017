package dev.csp.problems.sudoku;

import static dev.csp.problems.sudoku.Titles.MANY_CELLS;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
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

  /** What an array in a program has around its cells. */
  private static final Pattern BRACKET = Pattern.compile("[\\]}][,;]? *$|[\\[\\]{}]");

  /** A 9x9 puzzle with spaces for blanks. It has more digits than a widely spaced row. */
  private static final Pattern SPACED_OUT = Pattern.compile("(?=(?: *+\\d){10})[1-9 ]{81}");

  private static final Pattern NUMBER = Pattern.compile(" *(\\d{1,7} *|\\d{3,7}[,;\\t]+)");

  /** What a spreadsheet makes of a puzzle that is all digits, such as 5.3007E+80. */
  private static final Pattern ROUNDED = Pattern.compile("\\b\\d([.,]\\d++)?[Ee]\\+[1-9]\\d\\b");

  private final Layout layout;
  private final Records records;

  LineParser(Layout layout) {
    this.layout = layout;
    this.records = new Records(layout);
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
    if (records.take(text, fields, line)) {
      return;
    }
    if (text.indexOf('+') >= 0 && ROUNDED.matcher(text).find()) {
      layout.fault(
          line, "a spreadsheet has rounded the puzzle as a number; import its column as text");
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
    } else if (table == null && records.lacksPuzzle(text)) {
      layout.fault(line, "the line is like those above it, but its puzzle is missing or cut short");
    } else if (table == null && Titles.isTitle(text, fields, symbols)) {
      layout.finish();
    } else {
      records.end();
      layout.row(new Row(line, symbols, false));
    }
  }
}
