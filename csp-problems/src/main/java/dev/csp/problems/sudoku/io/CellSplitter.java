package dev.csp.problems.sudoku.io;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.csp.problems.sudoku.grid.Boxes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Divides one line into the {@link CellSymbols} of its cells. */
final class CellSplitter {
  private static final String BARS = "|!│┃║";
  static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.anyOf("\"'"));

  private static final Splitter FIELDS =
      Splitter.on(PADDING.or(CharMatcher.anyOf(BARS + ",;:")).precomputed()).omitEmptyStrings();
  private static final CharMatcher BAR = CharMatcher.anyOf(BARS).precomputed();
  private static final CharMatcher HEAVY_BAR = CharMatcher.anyOf("┃║");

  /** Data frames write 5 as 5.0 in a column that has gaps. */
  private static final Pattern POINT_ZERO = Pattern.compile("(?<=\\d)\\.0\\b");

  /** What programs write in a cell that has no value. */
  private static final Pattern MISSING = Pattern.compile("(?i)na|nan|none|null");

  /** Two or three boxes between bars, with a space before each cell, which may be a space too. */
  private static final Pattern SPACED_BOXES =
      Pattern.compile("(?:[%1$s](?: [^%1$s]){2,5} ){2,3}[%1$s]".formatted(BARS));

  private CellSplitter() {}

  /** Returns the words of a line, whatever parts them. */
  static List<String> fields(String text) {
    return FIELDS.splitToList(text);
  }

  /** Notes how the line of a row is divided, which may show its boxes. */
  static void countParts(String text, CellRow row) {
    String inner = text.strip();
    if (BAR.matchesAnyOf(inner)) {
      CharMatcher bar = HEAVY_BAR.matchesAnyOf(BAR.trimFrom(inner)) ? HEAVY_BAR : BAR;
      int parts = Splitter.on(bar).omitEmptyStrings().splitToList(inner).size();
      row.barredParts = parts > 1 && parts < row.width() ? parts : 0;
    } else if (inner.indexOf(' ') >= 0) {
      List<String> parts =
          Splitter.on(inner.contains("  ") ? "  " : " ")
              .omitEmptyStrings()
              .trimResults()
              .splitToList(inner);
      boolean even = parts.stream().allMatch(part -> part.length() == parts.get(0).length());
      row.spacedParts = even ? parts.size() : 0;
    }
  }

  /** Reads a row in which a cell may be empty, or returns null if the line is not one. */
  static int @Nullable [] inTable(String text) {
    if (SPACED_BOXES.matcher(text.strip()).matches()) {
      return inSpacedBoxes(text.strip());
    }
    for (char separator : new char[] {',', ';', '\t', '|'}) {
      if (text.indexOf(separator) < 0) {
        continue;
      }
      String inner =
          separator == '|' ? withoutFrame(text.strip()) : POINT_ZERO.matcher(text).replaceAll("");
      List<String> fields = Splitter.on(separator).trimResults(PADDING).splitToList(inner);
      if (fields.size() >= Boxes.MIN_SIDE && !(separator == '|' && areBoxes(fields))) {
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
        : CellSymbols.each(String.join("", words));
  }

  private static int[] inSpacedBoxes(String text) {
    return IntStream.iterate(2, at -> at < text.length(), at -> at + 2)
        .map(text::charAt)
        .filter(cell -> BARS.indexOf(cell) < 0)
        .map(cell -> cell == ' ' ? CellSymbols.EMPTY : CellSymbols.of((char) cell))
        .toArray();
  }

  private static String withoutFrame(String text) {
    boolean framed = text.length() > 1 && text.startsWith("|") && text.endsWith("|");
    return framed ? text.substring(1, text.length() - 1) : text;
  }

  /** In a grid too small for values above 9, two characters together are two cells of a box. */
  private static boolean areBoxes(List<String> fields) {
    long pairs =
        fields.stream()
            .filter(
                field ->
                    field.length() == 2 && !field.equals("-1") && !MISSING.matcher(field).matches())
            .count();
    return fields.size() < 10 && 2 * pairs > fields.size();
  }

  /** A little text among clues is a bad cell. With at most a number after it, it is a title. */
  private static boolean isTableRow(int[] symbols) {
    long bad = unreadable(symbols);
    long numbers = Arrays.stream(symbols).filter(CellSymbols::isNumber).count();
    return bad == 0
        || (bad <= symbols.length / 4 && numbers > (symbols[0] == CellSymbols.TEXT ? 1 : 0));
  }

  private static int[] symbolsOf(List<String> fields) {
    return fields.stream().mapToInt(CellSplitter::symbolOf).toArray();
  }

  static int symbolOf(String field) {
    int symbol = CellSymbols.of(field);
    return symbol == CellSymbols.TEXT && MISSING.matcher(field).matches()
        ? CellSymbols.DOT
        : symbol;
  }

  private static long unreadable(int[] symbols) {
    return Arrays.stream(symbols).filter(symbol -> symbol == CellSymbols.TEXT).count();
  }
}
