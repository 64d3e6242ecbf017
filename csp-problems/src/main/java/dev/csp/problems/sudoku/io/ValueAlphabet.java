package dev.csp.problems.sudoku.io;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.problems.sudoku.grid.Spelling;
import java.util.Arrays;

/** Which symbols stand for a puzzle's values. */
public enum ValueAlphabet {
  /** 1 to 9, then numbers or letters from A for 10. A 0 or an X is a blank. */
  FROM_ONE,
  /** The same from 0, as in hexadecimal puzzles. Each is read as the next value up. */
  FROM_ZERO,
  /** Letters alone, from A for 1. */
  LETTERS;

  /** What {@link #value} gives for a symbol that is in no grid. */
  private static final int NO_VALUE = Integer.MAX_VALUE;

  /**
   * Returns the alphabet that a whole puzzle shows itself to have.
   *
   * @throws IllegalArgumentException if 0 could be a value or a blank
   */
  static ValueAlphabet of(int[] symbols, int side) {
    boolean blank = false;
    int zeros = 0;
    int topNumber = 0;
    int topLetter = 0;
    for (int symbol : symbols) {
      blank |= CellSymbols.isBlank(symbol) || symbol == CellSymbols.LETTER_X;
      zeros += symbol == 0 ? 1 : 0;
      if (symbol < CellSymbols.LETTER_A) {
        topNumber = Math.max(topNumber, symbol);
      } else if (CellSymbols.isLetter(symbol)) {
        topLetter = Math.max(topLetter, symbol);
      }
    }
    int top = Math.max(topNumber, FROM_ONE.value(topLetter, side));
    if (topNumber == 0 && top > side) {
      return LETTERS;
    }
    // Where nothing else marks a blank, 0 does, unless this is a full grid that starts at 0.
    boolean zeroIsBlank =
        blank ? side <= 9 && top >= side : side <= 9 || top >= side || zeros != side;
    if (zeros == 0 || zeroIsBlank) {
      return FROM_ONE;
    }
    checkArgument(
        side > 9 && zeros <= side,
        "0 could be a value or a blank, as there is another blank mark;"
            + " choose with --symbols from-zero or --symbols from-one");
    return FROM_ZERO;
  }

  /** Returns the value, or 0 for a blank; more than {@code side} if the symbol is neither. */
  int value(int symbol, int side) {
    if (CellSymbols.isBlank(symbol)) {
      return 0;
    }
    if (symbol < CellSymbols.LETTER_A) {
      return this == FROM_ZERO ? symbol + 1 : this == LETTERS && symbol > 0 ? NO_VALUE : symbol;
    }
    if (CellSymbols.isStray(symbol)) {
      return NO_VALUE;
    }
    int fromA = symbol - CellSymbols.LETTER_A;
    int value = fromA + (this == LETTERS ? 1 : this == FROM_ONE ? 10 : 11);
    return symbol == CellSymbols.LETTER_X && value > side ? 0 : value;
  }

  /** Returns how to write values as these symbols do. */
  Spelling spelling(int[] symbols, int side) {
    boolean letters = side > 9 && Arrays.stream(symbols).anyMatch(CellSymbols::isLetter);
    return switch (this) {
      case FROM_ONE -> letters ? Spelling.DIGITS_THEN_LETTERS : Spelling.NUMBERS;
      case FROM_ZERO -> letters ? Spelling.HEXADECIMAL : Spelling.NUMBERS_FROM_ZERO;
      case LETTERS -> Spelling.LETTERS;
    };
  }
}
