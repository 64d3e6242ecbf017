package dev.csp.examples;

import java.util.List;

/** Every example. A new one needs its own file and a line here. */
public final class Catalogue {
  private Catalogue() {}

  /** Returns the examples, in the order that they are listed. */
  public static List<Example> all() {
    return List.of(
        new Example("queens", "Eight queens, none attacking another", EightQueens::new),
        new Example(
            "sudoku",
            "A Sudoku, and whether its solution is unique",
            SudokuPuzzle::new,
            SudokuPuzzle::read),
        new Example("map-colouring", "South America in four colours", MapColouring::new));
  }
}
