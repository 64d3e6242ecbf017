package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A row, a column or a box: cells, numbered in reading order, whose values must all differ. */
record Unit(String name, List<Integer> cells) {
  /** Returns the rows, then the columns, then the boxes. */
  static List<Unit> allOf(BoxShape shape) {
    List<Unit> units = new ArrayList<>();
    tile(units, "row", 1, shape.side());
    tile(units, "column", shape.side(), 1);
    tile(units, "box", shape.rows(), shape.columns());
    return units;
  }

  private static void tile(List<Unit> units, String kind, int height, int width) {
    int side = height * width;
    int across = side / width;
    for (int tile = 0; tile < side; tile++) {
      int corner = tile / across * height * side + tile % across * width;
      IntStream cells = IntStream.range(0, side).map(i -> corner + i / width * side + i % width);
      units.add(new Unit(kind + " " + (tile + 1), cells.boxed().toList()));
    }
  }
}
