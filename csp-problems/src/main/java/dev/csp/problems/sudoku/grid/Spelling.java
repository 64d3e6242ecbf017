package dev.csp.problems.sudoku.grid;

/** How to write values, which run from 1, so that they read as in their puzzle. */
public enum Spelling {
  NUMBERS(""),
  NUMBERS_FROM_ZERO(""),
  DIGITS_THEN_LETTERS("123456789ABCDEFGHIJKLMNOP"),
  HEXADECIMAL("0123456789ABCDEFGHIJKLMNO"),
  /** For a hexadecimal puzzle with no 0 among its clues, whose other values keep their numbers. */
  HEXADECIMAL_ZERO_LAST("123456789ABCDEF0"),
  LETTERS("ABCDEFGHIJKLMNOPQRSTUVWXY");

  private final String characters;

  Spelling(String characters) {
    this.characters = characters;
  }

  /** Returns a value's symbol, or a dot for 0. */
  public String spell(int value) {
    if (value == 0) {
      return ".";
    }
    return characters.isEmpty()
        ? Integer.toString(this == NUMBERS ? value : value - 1)
        : characters.substring(value - 1, value);
  }
}
