package dev.csp.problems.sudoku;

import dev.csp.problems.sudoku.io.ValueAlphabet;

/** What a text writes for the values of a puzzle, which a {@link SudokuGrid} numbers from 1. */
public enum SudokuSymbols {
  /** 1 to 9, and then numbers, or letters from A for 10. A 0 is a blank. */
  FROM_ONE(ValueAlphabet.FROM_ONE),

  /** The same from 0, as in a hexadecimal puzzle. So 0 is the value 1, and F is 16. */
  FROM_ZERO(ValueAlphabet.FROM_ZERO),

  /** Letters alone, from A for 1. */
  LETTERS(ValueAlphabet.LETTERS);

  final ValueAlphabet alphabet;

  SudokuSymbols(ValueAlphabet alphabet) {
    this.alphabet = alphabet;
  }
}
