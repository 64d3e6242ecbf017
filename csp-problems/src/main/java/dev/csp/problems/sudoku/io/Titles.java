package dev.csp.problems.sudoku.io;

import com.google.common.base.CharMatcher;
import dev.csp.problems.sudoku.grid.Boxes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a title or a heading from a line of cells, whole or damaged. */
final class Titles {
  /** A line with this many digits and dots is no title, whatever words it has. */
  static final int MANY_CELLS = 40;

  /** A field this long is a puzzle, whole or damaged: the smallest has 16 cells. */
  static final int LONG_FIELD = 14;

  /** Two different letters. One letter over and over is somebody's blank mark. */
  private static final Pattern WORD = Pattern.compile("([\\p{L}&&[^xX]])(?!\\1)[\\p{L}&&[^xX]]");

  private static final Pattern CAPITALISED_WORD = Pattern.compile("[A-Z][a-wyz]{3}");
  private static final Pattern COLUMN_NAME = Pattern.compile("[cCV]\\d+");
  private static final CharMatcher PLAIN = CharMatcher.anyOf(".0123456789");
  private static final Pattern HALF_A_PUZZLE = Pattern.compile("[.\\d]{8}");

  /** A date, a size such as 9x9, or the number of an item in a list. */
  private static final Pattern WORDLESS =
      Pattern.compile(
          "\\h*((19|20)\\d\\d-[01]\\d-[0-3]\\d|\\d\\d?/\\d\\d?/\\d{2,4}"
              + "|(\\d\\d?)[x×]\\3|\\d{1,4}\\))[\\h,;]*|\\d\\d?\\. *");

  /** Six cells or more, with blanks among the clues: a round number has none. */
  private static final Pattern OPENING_CELLS =
      Pattern.compile("(?<![\\w.])(?=[.\\d]*(?:[.0][1-9]|\\d\\.\\.))[.\\d]{6,9}");

  private static final Pattern EMPTY_RECORD = Pattern.compile("\\d+([,;\\t])\\1");

  private static final Pattern VARIANT =
      Pattern.compile(
          "(?i)\\b((cage|thermo(meter)?|arrow|region|diagonal|sum)s?|kropki|knight|consecutive)\\b");

  /** Cells such as r1c2, (1,2) or A2, in a list or a sum. */
  private static final Pattern NAMED_CELLS =
      Pattern.compile(
          "r\\d+c\\d+\\W+r\\d+c\\d|R\\dC\\d[ ,+<>=]+R\\dC\\d|\\(\\d, ?\\d\\)\\W+\\d|\\b[A-I][1-9] ?[+<>=] ?[A-I\\d]");

  private Titles() {}

  /** Returns whether a line speaks of a variant's rule, or names cells as such a rule does. */
  static boolean statesARule(String text, boolean isTitle) {
    return (isTitle && VARIANT.matcher(text).find()) || NAMED_CELLS.matcher(text).find();
  }

  /** Returns whether a title could as well be a line whose puzzle is cut short. */
  static boolean couldBeCutShort(String text) {
    return EMPTY_RECORD.matcher(text).lookingAt()
        || OPENING_CELLS.matcher(text).results().anyMatch(cells -> !repeatsAClue(cells.group()));
  }

  /** The first row of a puzzle does not, but most dates do. */
  private static boolean repeatsAClue(String cells) {
    String clues = CharMatcher.inRange('1', '9').retainFrom(cells);
    return clues.chars().distinct().count() < clues.length();
  }

  /** Returns whether the line is a title although it has no word. */
  static boolean isWordless(String text) {
    return WORDLESS.matcher(text).matches();
  }

  /** A title has a word in it, and could be neither a damaged puzzle nor a row of letters. */
  static boolean isTitle(String text, List<String> fields, int[] symbols) {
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
    return side < Boxes.MIN_SIDE
        || side > Boxes.MAX_SIDE
        || CAPITALISED_WORD.matcher(text).find()
        || fields.stream().anyMatch(field -> field.length() != fields.get(0).length())
        || Arrays.stream(symbols)
            .anyMatch(
                symbol ->
                    (CellSymbols.isNumber(symbol)
                            ? symbol
                            : ValueAlphabet.LETTERS.value(symbol, side))
                        > side);
  }
}
