package dev.csp.problems.sudoku;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Divides one line into the {@link Symbols} of its cells. */
final class Cells {
  static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.anyOf("\"'"));

  /** Data frames write 5 as 5.0 in a column that has gaps. */
  private static final Pattern POINT_ZERO = Pattern.compile("(?<=\\d)\\.0\\b");

  private Cells() {}

  /** Reads a row of a spreadsheet or a Markdown table, or returns null if the line is neither. */
  static int @Nullable [] inTable(String text) {
    for (char separator : new char[] {',', ';', '\t', '|'}) {
      if (text.indexOf(separator) < 0) {
        continue;
      }
      String inner =
          separator == '|' ? withoutFrame(text.strip()) : POINT_ZERO.matcher(text).replaceAll("");
      List<String> fields = Splitter.on(separator).trimResults(PADDING).splitToList(inner);
      if (fields.size() >= BoxShape.MIN_SIDE && !(separator == '|' && areBoxes(fields))) {
        int[] symbols = symbolsOf(fields);
        if (isTableRow(symbols)) {
          return symbols;
        }
      }
    }
    return null;
  }

  /** Reads a cell to each word if they can all be cells, and otherwise one to each character. */
  static int[] inWords(List<String> words) {
    int[] symbols = symbolsOf(words);
    return unreadable(symbols) == 0 && !areBoxes(words)
        ? symbols
        : Symbols.each(String.join("", words));
  }

  private static String withoutFrame(String text) {
    boolean framed = text.length() > 1 && text.startsWith("|") && text.endsWith("|");
    return framed ? text.substring(1, text.length() - 1) : text;
  }

  /** In a grid too small for values above 9, two characters together are two cells of a box. */
  private static boolean areBoxes(List<String> fields) {
    long pairs =
        fields.stream().filter(field -> field.length() == 2 && !field.equals("-1")).count();
    return fields.size() < 10 && 2 * pairs > fields.size();
  }

  /** A little text among clues is a bad cell. With at most a number after it, it is a title. */
  private static boolean isTableRow(int[] symbols) {
    long bad = unreadable(symbols);
    long numbers = Arrays.stream(symbols).filter(Symbols::isNumber).count();
    return bad == 0
        || (bad <= symbols.length / 4 && numbers > (symbols[0] == Symbols.TEXT ? 1 : 0));
  }

  private static int[] symbolsOf(List<String> fields) {
    return fields.stream().mapToInt(Symbols::of).toArray();
  }

  private static long unreadable(int[] symbols) {
    return Arrays.stream(symbols).filter(symbol -> symbol == Symbols.TEXT).count();
  }
}
