package dev.csp.problems.sudoku;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.problems.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Grids as a spreadsheet saves them: away from the corner, labelled, or with empty rows. */
class SpreadsheetTest {
  private static final SudokuGrid NINE =
      SudokuGrid.parse(
          ".792....5.6.4.........8...79..7...2.7.8...9.4.2...9..65...9.........7.1.1....287.");

  private final Random random = new Random(9);

  @Test
  void findsTheGridWhereverItLies() {
    for (int top = 0; top < 4; top++) {
      for (int left = 0; left < 4; left++) {
        for (int beyond = 0; beyond < 4; beyond++) {
          String text = sheet(NINE, ",", top, left, beyond, beyond);
          assertThat(SudokuGrid.parse(text)).as(text).isEqualTo(NINE);
        }
      }
    }
  }

  @Test
  void anEmptyEdgeIsReadOnlyIfItsPlaceIsCertain() {
    SudokuGrid grid = NINE;
    for (int column = 0; column < 9; column++) {
      grid = grid.with(0, column, SudokuGrid.BLANK);
    }
    assertThat(SudokuGrid.parse(sheet(grid, ";", 0, 0, 0, 2))).isEqualTo(grid);
    assertThat(SudokuGrid.parse(sheet(grid, ";", 1, 1, 0, 0))).isEqualTo(grid);
    String either = sheet(grid, ";", 0, 0, 1, 0);
    assertThatThrownBy(() -> SudokuGrid.parse(either)).hasMessageContaining("write 0");
  }

  @Test
  void leavesOutTheLabelsOfRowsAndColumns() {
    List<IntFunction<String>> labels =
        List.of(i -> "" + i, i -> "" + (i + 1), i -> Character.toString('A' + i));
    List<String> rows = GridNotation.COMMAS.write(NINE).lines().toList();
    for (IntFunction<String> column : labels) {
      String heading = IntStream.range(0, 9).mapToObj(column).collect(joining(",", "", "\n"));
      assertThat(SudokuGrid.parse(heading + GridNotation.COMMAS.write(NINE))).isEqualTo(NINE);
      for (IntFunction<String> row : labels) {
        String body =
            IntStream.range(0, 9)
                .mapToObj(i -> row.apply(i) + "," + rows.get(i) + "\n")
                .collect(joining());
        assertThat(SudokuGrid.parse(body)).isEqualTo(NINE);
        assertThat(SudokuGrid.parse("," + heading + body)).isEqualTo(NINE);
      }
    }
  }

  @Test
  void cluesThatCountUpAreNoLabels() {
    SudokuGrid grid = SudokuGrid.empty(BoxShape.forSide(9));
    for (int i = 0; i < 9; i++) {
      grid = grid.with(0, i, i + 1).with(i, 0, i + 1);
    }
    assertThat(SudokuGrid.parse(GridNotation.COMMAS.write(grid))).isEqualTo(grid);
  }

  @Test
  void aRandomSheetGivesItsGridOrAnError() {
    int read = 0;
    for (int round = 0; round < 1500; round++) {
      int side = new int[] {6, 9, 9, 12, 16}[round % 5];
      SudokuGrid grid = Oracle.puzzle(BoxShape.forSide(side), 0.5, random);
      int[] margins = random.ints(4, -2, 3).map(margin -> Math.max(0, margin)).toArray();
      String separator = List.of(",", ";", "\t", ", ").get(random.nextInt(4));
      String text =
          List.of("", "\uFEFF", "Sudoku 7,,\n").get(random.nextInt(3))
              + sheet(grid, separator, margins[0], margins[1], margins[2], margins[3])
                  .replaceAll("\\d+", List.of("$0", "\"$0\"", "$0.0").get(random.nextInt(3)))
                  .replace("\n", List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
      try {
        assertThat(SudokuGrid.parse(text)).as(text).isEqualTo(grid);
        read++;
      } catch (InputException unclear) {
        assertThat(margins).as(text).isNotEqualTo(new int[4]);
      }
    }
    assertThat(read).isGreaterThan(1350);
  }

  private static String sheet(
      SudokuGrid grid, String separator, int top, int left, int bottom, int right) {
    String empty = separator.repeat(left + grid.side() + right - 1);
    List<String> rows = new ArrayList<>(Collections.nCopies(top, empty));
    GridNotation.COMMAS
        .write(grid)
        .lines()
        .forEach(
            row ->
                rows.add(
                    separator.repeat(left)
                        + row.replace(",", separator)
                        + separator.repeat(right)));
    rows.addAll(Collections.nCopies(bottom, empty));
    return String.join("\n", rows) + "\n";
  }
}
