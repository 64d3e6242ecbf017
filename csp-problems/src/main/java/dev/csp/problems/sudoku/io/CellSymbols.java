package dev.csp.problems.sudoku.io;

import java.util.Arrays;

/**
 * What is written in a cell, before the rest of its puzzle settles what that means. A symbol is an
 * {@code int}: a number stands for itself, a blank mark is its character negated, and letters and
 * stray characters have ranges of their own.
 */
final class CellSymbols {
  /** A spreadsheet's cell with nothing in it. */
  static final int EMPTY = -' ';

  static final int DOT = -'.';
  static final int LETTER_A = 100;
  static final int LETTER_X = LETTER_A + 'X' - 'A';
  private static final int STRAY = 200;

  /** A field that spells no one cell. It counts as a stray. */
  static final int TEXT = STRAY + Character.MAX_VALUE + 1;

  private static final String BLANK_MARKS = ".-_*?·•∙⋅–—−□○．＊";
  private static final int[] ASCII = new int[128];

  static {
    Arrays.setAll(ASCII, c -> classify((char) c));
  }

  private CellSymbols() {}

  static int of(char c) {
    return c < ASCII.length ? ASCII[c] : classify(c);
  }

  /** Returns the symbol that a whole field spells, such as {@code 16} or {@code -1}, or TEXT. */
  static int of(String field) {
    if (field.length() <= 1) {
      return field.isEmpty() ? EMPTY : of(field.charAt(0));
    }
    if (field.length() > 2) {
      return TEXT;
    }
    int first = of(field.charAt(0));
    int second = of(field.charAt(1));
    if (isNumber(first) && isNumber(second)) {
      return 10 * first + second;
    }
    return field.equals("-1") || (isBlank(first) && first == second) ? DOT : TEXT;
  }

  /** Returns the symbol of each character. */
  static int[] each(String text) {
    int[] symbols = new int[text.length()];
    for (int i = 0; i < symbols.length; i++) {
      symbols[i] = of(text.charAt(i));
    }
    return symbols;
  }

  private static int classify(char c) {
    if (Character.isDigit(c)) {
      return Character.digit(c, 10);
    }
    if (c < ASCII.length && Character.isLetter(c)) {
      return LETTER_A + Character.toUpperCase(c) - 'A';
    }
    return BLANK_MARKS.indexOf(c) >= 0 ? -c : STRAY + c;
  }

  static boolean isBlank(int symbol) {
    return symbol < 0;
  }

  static boolean isNumber(int symbol) {
    return symbol >= 0 && symbol < LETTER_A;
  }

  /** Returns whether it is a letter, other than the X that usually marks a blank. */
  static boolean isLetter(int symbol) {
    return symbol >= LETTER_A && symbol < STRAY && symbol != LETTER_X;
  }

  static boolean isStray(int symbol) {
    return symbol >= STRAY;
  }

  /** Returns whether it is a value in every alphabet. */
  static boolean isClue(int symbol) {
    return symbol > 0 && symbol != LETTER_X;
  }

  /** Spells a number, a letter or a stray character for an error message. */
  static String describe(int symbol) {
    if (isNumber(symbol)) {
      return Integer.toString(symbol);
    }
    if (symbol == TEXT) {
      return "text";
    }
    int c = isStray(symbol) ? symbol - STRAY : symbol - LETTER_A + 'A';
    return c > ' ' && c <= '~' ? "'" + (char) c + "'" : "the character U+%04X".formatted(c);
  }
}
