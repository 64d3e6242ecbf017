package dev.csp.problems.sudoku.io;

import static dev.csp.problems.sudoku.io.Titles.MANY_CELLS;

import com.google.common.base.CharMatcher;
import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.Parsed.Fault;
import dev.csp.problems.text.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells {@link Passages} what each line of a text is: cells, a title, a rule or a blank line. */
final class TextScanner extends PuzzleScanner {
  /** A spreadsheet's error value, such as #N/A, starts no comment. */
  private static final Pattern COMMENT =
      Pattern.compile("(^\"?|\\s)#(?!N/A|NAME\\?|[A-Z/0]{3,5}!)|//");

  private static final Pattern RULE =
      Pattern.compile("(?=.*(?:[+=~`─━═]|--[.:'*]))[-+=~`.:'*|!\\h\\u2500-\\u257f]*");

  /** What an array in a program has around its cells. */
  private static final Pattern BRACKET = Pattern.compile("[\\]}][,;]? *$|[\\[\\]{}]");

  private static final CharMatcher ANY_BRACKET = CharMatcher.anyOf("[]{}").precomputed();

  /** A 9x9 puzzle with spaces for blanks. It has more digits than a widely spaced row. */
  private static final Pattern SPACED_OUT = Pattern.compile("(?=(?: *+\\d){10})[1-9 ]{81}");

  /** The most digits in a count or a label. */
  private static final int MAX_NUMBER = 7;

  private static final Pattern NUMBER = Pattern.compile(" *(\\d{1,7} *|\\d{3,7}[,;\\t]+)");

  /** What a spreadsheet makes of a puzzle that is all digits, such as 5.3007E+80. */
  private static final Pattern ROUNDED = Pattern.compile("\\b\\d([.,]\\d++)?[Ee]\\+[1-9]\\d\\b");

  private final LineReader lines;
  private final Passages passages;
  private final RecordFields records = new RecordFields();
  private boolean begun;
  private boolean inRules;

  /** The last line, if it is a fault unless it turns out to be the title of a grid. */
  private @Nullable Fault heading;

  /** The last line, if it is a number: the first row of a small grid, or else a heading. */
  private @Nullable CellRow number;

  TextScanner(Reader text, String source, Passages passages) {
    this.lines = new LineReader(text, source);
    this.passages = passages;
  }

  @Override
  public boolean advance() throws IOException {
    String text;
    try {
      text = lines.next();
    } catch (InputException unreadable) {
      fault(unreadable.reason());
      return true;
    }
    if (text == null) {
      replaceHeading(null);
      passages.end();
      return false;
    }
    scan(text);
    return true;
  }

  private void scan(String text) {
    // Nearly every line of a large file is a bare puzzle, or a bare row.
    CellRow bare = new CellRow(lines.number(), CellSymbols.each(text.strip()));
    if (bare.width() > MANY_CELLS && !bare.has(CellSymbols::isStray) && !isRule(text)) {
      add(bare);
      return;
    }
    if (bare.width() > MAX_NUMBER
        && !bare.has(it -> it != CellSymbols.DOT && !CellSymbols.isNumber(it))) {
      records.end();
      add(bare);
      return;
    }
    String content = withoutBrackets(withoutComment(text));
    if (CharMatcher.whitespace().matchesAllOf(content) && content.indexOf('\t') < 0) {
      passages.blankLine();
    } else if (Titles.isWordless(content)) {
      passages.title();
    } else if (isRule(content)) {
      passages.rule();
    } else {
      boolean spacedOut = content.length() == 81 && SPACED_OUT.matcher(content).matches();
      scanContent(spacedOut ? content.replace(' ', '.') : content);
    }
  }

  private void scanContent(String text) {
    int line = lines.number();
    List<String> fields = CellSplitter.fields(text);
    try {
      CellRow puzzle = records.puzzleIn(text, fields, line);
      if (puzzle != null) {
        add(puzzle);
        return;
      }
    } catch (IllegalArgumentException unclear) {
      fault(String.valueOf(unclear.getMessage()));
      return;
    }
    if (text.indexOf('+') >= 0 && ROUNDED.matcher(text).find()) {
      fault("a spreadsheet has rounded the puzzle as a number; import its column as text");
      return;
    }
    if (NUMBER.matcher(text).matches()) {
      addNumber(new CellRow(line, CellSymbols.each(fields.get(0))), text);
      return;
    }
    int[] table = CellSplitter.inTable(text);
    CellRow row = new CellRow(line, table != null ? table : CellSplitter.inWords(fields));
    boolean isTitle = table == null && Titles.isTitle(text, fields, row.symbols);
    boolean hasText = row.has(it -> CellSymbols.isLetter(it) || CellSymbols.isStray(it));
    if (row.width() == 0) {
      passages.blankLine();
    } else if (begun && hasText && Titles.statesARule(text, isTitle)) {
      if (!inRules) {
        passages.variantRule(
            Fault.on(
                line,
                "this line seems to add a rule, and only plain Sudokus are read; if it is a remark, start it with #"));
      }
      inRules = true;
    } else if (table == null && records.lacksPuzzle(text)) {
      fault("the line is like those above it, but its puzzle is missing or cut short");
    } else if (isTitle) {
      passages.title();
      if (Titles.couldBeCutShort(text)) {
        replaceHeading(cutShort());
      }
    } else {
      records.end();
      CellSplitter.countParts(text, row);
      add(row);
    }
  }

  /** A number that opens the text is a count of its puzzles, or the size of their boxes. */
  private void addNumber(CellRow row, String text) {
    boolean likeLast =
        passages.continuesWith(row.width()) || (number != null && number.width() == row.width());
    if (row.width() >= Boxes.MIN_SIDE && likeLast) {
      add(row);
    } else {
      passages.blankLine();
      replaceHeading(begun || Titles.couldBeCutShort(text) ? cutShort() : null);
      number = row;
    }
  }

  private void add(CellRow row) {
    if (number != null && number.width() == row.width()) {
      passages.add(number);
      heading = null;
    }
    if (!row.isFiller()) {
      row.heading = heading;
      heading = null;
      begun = true;
      inRules = false;
    }
    number = null;
    passages.add(row);
  }

  private Fault cutShort() {
    return Fault.on(
        lines.number(), "this could be a title or a puzzle cut short; start a title with #");
  }

  private void replaceHeading(@Nullable Fault next) {
    if (heading != null) {
      passages.fault(heading);
    }
    heading = next;
    number = null;
  }

  private void fault(String cause) {
    replaceHeading(null);
    passages.fault(new Fault(lines.number(), lines.number(), cause));
  }

  private static String withoutComment(String text) {
    boolean possible = text.indexOf('#') >= 0 || text.indexOf('/') >= 0;
    return possible ? COMMENT.split(text, 2)[0] : text;
  }

  private static String withoutBrackets(String text) {
    return ANY_BRACKET.matchesAnyOf(text) ? BRACKET.matcher(text).replaceAll("") : text;
  }

  private static boolean isRule(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        return false;
      }
    }
    return RULE.matcher(text).matches();
  }
}
