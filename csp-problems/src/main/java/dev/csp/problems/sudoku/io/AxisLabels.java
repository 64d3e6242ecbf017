package dev.csp.problems.sudoku.io;

import dev.csp.problems.sudoku.grid.Boxes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the numbers or letters that head a grid's columns and rows. They count up from 0, 1 or A,
 * and leave a square when taken away.
 */
final class AxisLabels {
  private AxisLabels() {}

  /** Returns the rows without their labels, if they have any. */
  static List<CellRow> strip(List<CellRow> rows) {
    if (rows.size() < Boxes.MIN_SIDE) {
      return rows;
    }
    int[] top =
        Arrays.stream(rows.get(0).symbols).dropWhile(it -> it == CellSymbols.EMPTY).toArray();
    boolean headed = top.length == rows.size() - 1 && countUp(top);
    List<CellRow> body = headed ? rows.subList(1, rows.size()) : rows;
    if (body.stream().allMatch(row -> row.width() == body.size() + 1)
        && countUp(body.stream().mapToInt(row -> row.symbols[0]).toArray())) {
      return body.stream().map(row -> row.slice(1, row.width())).toList();
    }
    return body.stream().allMatch(row -> row.width() == body.size()) ? body : rows;
  }

  private static boolean countUp(int[] symbols) {
    return symbols.length >= Boxes.MIN_SIDE
        && (symbols[0] == 0 || symbols[0] == 1 || symbols[0] == CellSymbols.LETTER_A)
        && IntStream.range(0, symbols.length).allMatch(i -> symbols[i] == symbols[0] + i);
  }
}
