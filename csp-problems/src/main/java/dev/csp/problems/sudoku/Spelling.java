package dev.csp.problems.sudoku;

import java.util.Arrays;

/**
 * How to write values so that they read as in their puzzle.
 *
 * @param letters whether the puzzle has letters, and so writes A where another would write 10
 */
record Spelling(Alphabet alphabet, boolean letters) {
  static final Spelling NUMBERS = new Spelling(Alphabet.FROM_ONE, false);

  static Spelling of(Alphabet alphabet, int[] symbols, int side) {
    boolean letters = side > 9 && Arrays.stream(symbols).anyMatch(Symbols::isLetter);
    return new Spelling(alphabet, letters);
  }

  String spell(int value) {
    if (value == SudokuGrid.BLANK) {
      return ".";
    }
    if (alphabet == Alphabet.LETTERS) {
      return Character.toString('A' + value - 1);
    }
    int number = alphabet == Alphabet.FROM_ZERO ? value - 1 : value;
    return letters && number > 9 ? Character.toString('A' + number - 10) : Integer.toString(number);
  }
}
