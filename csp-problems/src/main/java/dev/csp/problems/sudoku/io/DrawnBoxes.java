package dev.csp.problems.sudoku.io;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.CellRow.Divider;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the boxes that bars, wide spaces, rules and blank lines draw in a grid. */
final class DrawnBoxes {
  private static final String UNCLEAR =
      "the lines drawn in the grid do not show boxes of one shape with %s cells each;"
          + " give the shape, as in --box %s";

  private DrawnBoxes() {}

  /**
   * Returns the boxes in the rows of one grid, or null if none are drawn.
   *
   * @throws IllegalArgumentException if what is drawn cannot be a Sudoku's boxes
   */
  static @Nullable Boxes in(List<CellRow> rows) {
    int side = rows.size();
    Boxes usual = Boxes.usualFor(side);
    // A box is as many rows high as there are boxes across the grid.
    int across = boxesAcross(rows);
    int height = bandHeight(rows);
    checkArgument(across >= 0, UNCLEAR, side, usual);
    if (across == 0 && height == 0) {
      return null;
    }
    Boxes drawn = new Boxes(Math.max(across, height), side / Math.max(across, height));
    boolean half = across == 0 || height == 0;
    checkArgument(
        half ? drawn.equals(usual) || drawn.equals(usual.turned()) : across == height,
        UNCLEAR,
        side,
        usual);
    return drawn;
  }

  /** Returns 0 if the rows do not say, and -1 if their bars disagree, as a jigsaw Sudoku's do. */
  private static int boxesAcross(List<CellRow> rows) {
    int barred = 0;
    int spaced = rows.get(0).spacedParts;
    for (CellRow row : rows) {
      if (barred > 0 && row.barredParts > 0 && row.barredParts != barred) {
        return -1;
      }
      barred = Math.max(barred, row.barredParts);
      spaced = row.spacedParts == spaced ? spaced : 0;
    }
    int parts = barred > 0 ? barred : spaced;
    return divides(parts, rows.size()) ? parts : 0;
  }

  /** Returns 0 unless rules or blank lines come at even steps. */
  private static int bandHeight(List<CellRow> rows) {
    int side = rows.size();
    int height = 1;
    while (height < side && rows.get(height).above == Divider.NONE) {
      height++;
    }
    int step = height;
    boolean even =
        divides(step, side)
            && IntStream.range(1, side)
                .allMatch(row -> (rows.get(row).above == Divider.NONE) == (row % step != 0));
    return even ? step : 0;
  }

  private static boolean divides(int part, int side) {
    return part > 1 && part < side && side % part == 0;
  }
}
