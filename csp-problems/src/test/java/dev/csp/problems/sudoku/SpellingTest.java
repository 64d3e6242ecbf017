package dev.csp.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
  /** Each row is the first, rotated. The diagonal is blank, which leaves one solution. */
  private static String puzzle(List<String> symbols) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < 16; row++) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < 16; column++) {
        cells.add(row == column ? "." : symbols.get((column + 4 * row + row / 4) % 16));
      }
      rows.add(String.join(" ", cells));
    }
    return String.join("\n", rows);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 1 2 3 4 5 6 7 8 9 A B C D E F",
        "1 2 3 4 5 6 7 8 9 A B C D E F G",
        "A B C D E F G H I J K L M N O P",
        "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"
      })
  void aSolutionIsShownInThePuzzlesOwnSymbols(String firstRow) {
    List<String> symbols = List.of(firstRow.split(" ", -1));
    SudokuGrid puzzle = SudokuGrid.parse(puzzle(symbols));
    for (SudokuGrid solution :
        List.of(
            Sudoku.of(puzzle).solve(Solver.standard()).solutionOrThrow(),
            SudokuSolver.of(Solver.standard()).uniqueness(puzzle).solutionOrThrow())) {
      for (int column = 0; column < 16; column++) {
        assertThat(solution.view().cell(0, column)).isEqualTo(symbols.get(column));
        assertThat(solution.get(0, column)).isEqualTo(column + 1);
      }
    }
  }

  @Test
  void aClashNamesTheSymbolThatWasWritten() {
    assertThat(SudokuGrid.parse("0A3.3" + ".".repeat(251)).clashes())
        .singleElement()
        .hasToString("r1c3 and r1c5 are both 3 in row 1")
        .extracting(Clash::value)
        .isEqualTo(4);
  }

  @Test
  void fullWidthDigitsAreDigits() {
    assertThat(SudokuGrid.parse("１...\n..２.\n.３..\n...４").toLine()).isEqualTo("1.....2..3.....4");
  }
}
