package dev.csp.problems.sudoku;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The ways in which people write a grid down. */
@SuppressWarnings("ImmutableEnumChecker") // The writers hold no state.
enum GridNotation {
  LINE(SudokuGrid::toLine),
  LOWER_CASE_LINE(grid -> grid.toLine().toLowerCase(Locale.ROOT).replace('.', 'x')),
  RECORD(grid -> "17,\"" + grid.toLine().replace('.', '0') + "\",Very hard,7.2"),
  ROWS(GridNotation::rows),
  DASHES(grid -> rows(grid).replace('.', '-')),
  STARS(grid -> rows(grid).replace('.', '*')),
  PICTURE(SudokuGrid::toString),
  BANDS(grid -> grid.toString().replaceAll("(?m)^-.*$", "").replace("|", "")),
  FRAMED(grid -> "+-----+\n" + grid.toString().replaceAll("(?m)^|$", "|") + "\n+-----+"),
  BOX_DRAWING(grid -> grid.toString().replace('|', '│').replace('-', '─').replace('+', '┼')),
  COMMAS(grid -> table(grid, "", ",", "", "")),
  SEMICOLONS(grid -> table(grid, "", "; ", "", "0")),
  TABS(grid -> table(grid, "", "\t", "", "")),
  CLOSING_TABS(grid -> table(grid, "", "\t", "\t", "-1")),
  QUOTED(grid -> table(grid, "\"", "\",\"", "\"", "")),
  MISSING_VALUES(grid -> table(grid, "", ",", "", "NA")),
  LONG_DASHES(grid -> table(grid, "", " ", "", "–")),
  ARRAY(grid -> "[\n" + table(grid, "  [", ", ", "],", "0") + "\n]"),
  FENCED(grid -> "```text\n" + rows(grid) + "\n```"),
  MARKDOWN(grid -> table(grid, "| ", " | ", " |", " "));

  private final Function<SudokuGrid, String> writer;

  GridNotation(Function<SudokuGrid, String> writer) {
    this.writer = writer;
  }

  String write(SudokuGrid grid) {
    return writer.apply(grid) + "\n";
  }

  private static String rows(SudokuGrid grid) {
    return grid.toLine().replaceAll(".{" + grid.side() + "}(?!$)", "$0\n");
  }

  private static String table(
      SudokuGrid grid, String open, String between, String close, String blank) {
    return IntStream.range(0, grid.side())
        .mapToObj(
            row ->
                IntStream.range(0, grid.side())
                    .map(column -> grid.get(row, column))
                    .mapToObj(value -> value == 0 ? blank : Integer.toString(value))
                    .collect(joining(between, open, close)))
        .collect(joining("\n"));
  }
}
