package dev.csp.problems.sudoku;

/** How one puzzle spells its values. */
enum Alphabet {
  /** 1 to 9, then numbers or letters from A for 10. A 0 or an X is a blank. */
  FROM_ONE,
  /** The same from 0, as in hexadecimal puzzles. Each is read as the next value up. */
  FROM_ZERO,
  /** Letters alone, from A for 1. */
  LETTERS;

  /** What {@link #value} gives for a symbol that is in no grid. */
  private static final int NO_VALUE = Integer.MAX_VALUE;

  /**
   * Returns the alphabet of a whole puzzle.
   *
   * @throws IllegalArgumentException if it is unclear what 0 means
   */
  static Alphabet of(int[] symbols, int side) {
    boolean blank = false;
    boolean zero = false;
    int topNumber = 0;
    int topLetter = 0;
    for (int symbol : symbols) {
      blank |= Symbols.isBlank(symbol) || symbol == Symbols.LETTER_X;
      zero |= symbol == 0;
      if (symbol < Symbols.LETTER_A) {
        topNumber = Math.max(topNumber, symbol);
      } else if (Symbols.isLetter(symbol)) {
        topLetter = Math.max(topLetter, symbol);
      }
    }
    if (topNumber == 0 && FROM_ONE.value(topLetter, side) > side) {
      return LETTERS;
    }
    if (!zero || !blank) {
      return FROM_ONE;
    }
    if (side > 9) {
      return FROM_ZERO;
    }
    if (topNumber < side) {
      throw new IllegalArgumentException(
          "0 could be a value or a blank, as there is another blank mark and no %s; use one mark"
              .formatted(side));
    }
    return FROM_ONE;
  }

  /**
   * Returns the value or {@link SudokuGrid#BLANK}; more than {@code side} if the symbol is neither.
   */
  int value(int symbol, int side) {
    if (symbol < Symbols.LETTER_A) {
      return Symbols.isBlank(symbol) ? SudokuGrid.BLANK : this == FROM_ZERO ? symbol + 1 : symbol;
    }
    if (Symbols.isStray(symbol)) {
      return NO_VALUE;
    }
    int fromA = symbol - Symbols.LETTER_A;
    int value = fromA + (this == LETTERS ? 1 : this == FROM_ONE ? 10 : 11);
    return symbol == Symbols.LETTER_X && value > side ? SudokuGrid.BLANK : value;
  }
}
