package dev.csp.problems.sudoku;

import dev.csp.problems.sudoku.io.PuzzleScanner;

/** How a text lays out its puzzles. */
public enum SudokuFormat {
  /** A puzzle on each line, alone or among other fields. The extension {@code .sdm} suggests it. */
  LINES(PuzzleScanner.Format.LINES),

  /**
   * A line for each row, typed or saved from a spreadsheet. A line that is too long for a row is a
   * whole grid. The extension {@code .sdk} suggests it.
   */
  GRID(PuzzleScanner.Format.GRID),

  /**
   * JSON or JSON Lines, with each puzzle as a string, an array of cells or an array of rows. The
   * extensions {@code .json}, {@code .jsonl} and {@code .ndjson} name it. It needs {@code
   * com.fasterxml.jackson.core:jackson-core}, without which reading throws {@link
   * IllegalStateException}.
   */
  JSON(PuzzleScanner.Format.JSON);

  final PuzzleScanner.Format format;

  SudokuFormat(PuzzleScanner.Format format) {
    this.format = format;
  }
}
