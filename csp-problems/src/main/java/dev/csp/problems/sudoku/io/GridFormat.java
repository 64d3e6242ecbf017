package dev.csp.problems.sudoku.io;

import com.google.common.collect.Lists;
import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.CellRow.Divider;
import dev.csp.problems.sudoku.io.Parsed.Clues;
import dev.csp.problems.sudoku.io.Parsed.Fault;
import java.util.ArrayList;
import java.util.List;

/** Reads rows as whole grids, one after another, or else as one fault. */
final class GridFormat {
  /** The rows of a Samurai Sudoku that has spaces between its grids: top, overlap and middle. */
  private static final List<Integer> SAMURAI_WIDTHS = List.of(18, 21, 9);

  private final PuzzleDecoder decoder;

  GridFormat(PuzzleDecoder decoder) {
    this.decoder = decoder;
  }

  /** Leaves out the fillers that cannot be rows of blanks, by their length or their mark. */
  static List<CellRow> withoutRules(List<CellRow> rows) {
    int width = CellRow.usualWidth(rows);
    List<CellRow> kept = new ArrayList<>(rows.size());
    Divider above = Divider.NONE;
    for (CellRow row : rows) {
      if (row.isFiller() && (row.width() != width || !marksBlanks(row.symbols[0], rows))) {
        above = row.above == Divider.NONE ? Divider.RULE : row.above;
      } else {
        row.above = row.above == Divider.NONE ? above : row.above;
        above = Divider.NONE;
        kept.add(row);
      }
    }
    return kept;
  }

  private static boolean marksBlanks(int mark, List<CellRow> rows) {
    return mark == CellSymbols.EMPTY
        || rows.stream().anyMatch(row -> row.has(symbol -> symbol == mark) && !row.isFiller());
  }

  /** Returns whether a paragraph is more than a band of a grid. */
  boolean isWhole(List<CellRow> rows) {
    return rows.size() >= CellRow.usualWidth(rows)
        || !SheetMargins.readings(rows, decoder).isEmpty();
  }

  List<Parsed> read(List<CellRow> rows) {
    int width = CellRow.usualWidth(rows);
    List<CellRow> filled = rows.stream().filter(row -> !row.isFiller()).toList();
    if (filled.isEmpty()) {
      return rows.size() == width && width >= Boxes.MIN_SIDE
          ? List.of(decoder.grid(rows))
          : List.of();
    }
    List<List<Parsed>> readings = SheetMargins.readings(rows, decoder);
    if (readings.size() > 1) {
      return List.of(unclear(rows, readings));
    }
    if (readings.size() == 1) {
      return readings.get(0);
    }
    if (filled.size() == 1) {
      return List.of(decoder.line(filled.get(0)));
    }
    if (makeGrids(rows, width) && !SheetMargins.hasMargin(rows)) {
      return Lists.partition(filled, width).stream().map(decoder::grid).toList();
    }
    return List.of(misfit(rows, filled, width));
  }

  /**
   * Returns whether the rows make whole grids if their fillers are left out. No two grids may share
   * a band, and no filler may lie within one.
   */
  static boolean makeGrids(List<CellRow> rows, int side) {
    Boxes boxes = Boxes.existFor(side) ? Boxes.usualFor(side) : new Boxes(1, side);
    int filled = 0;
    boolean parted = false;
    boolean touching = false;
    boolean afterFiller = false;
    for (CellRow row : rows) {
      if (!row.isFiller()) {
        boolean gap = afterFiller || row.above == Divider.BLANK_LINE;
        parted |= gap && filled % side != 0;
        touching |= !gap && filled % side == 0 && filled > 0;
        filled++;
      } else if (filled % boxes.rows() != 0 && filled % boxes.columns() != 0) {
        return false;
      }
      afterFiller = row.isFiller();
    }
    return filled % side == 0 && !(parted && touching);
  }

  private static Fault unclear(List<CellRow> rows, List<List<Parsed>> readings) {
    List<String> boxes =
        readings.stream()
            .flatMap(List::stream)
            .filter(Clues.class::isInstance)
            .map(clues -> ((Clues) clues).boxes())
            .distinct()
            .map(shape -> "%1$sx%1$s (--box %2$s)".formatted(shape.side(), shape))
            .toList();
    return Fault.on(
        rows.get(0).line,
        "rows or columns with nothing in them could be part of a grid or lie outside it; %s"
            + "delete those outside, or write 0 for each blank",
        boxes.size() > 1 ? "choose between " + String.join(" and ", boxes) + ", " : "");
  }

  private static Fault misfit(List<CellRow> rows, List<CellRow> filled, int width) {
    int line = rows.get(0).line;
    if (filled.size() == 21
        && Lists.transform(filled, CellRow::width).containsAll(SAMURAI_WIDTHS)) {
      return Fault.on(line, PuzzleDecoder.SAMURAI);
    }
    for (CellRow row : filled) {
      if (row.width() != width) {
        return PuzzleDecoder.wrongWidth(rows, row, width);
      }
    }
    return Fault.on(
        line,
        "%s rows of %s cells, up to line %s, do not make whole grids of %s rows each%s",
        rows.size(),
        width,
        rows.get(rows.size() - 1).line,
        width,
        filled.size() < rows.size() || SheetMargins.hasMargin(rows)
            ? "; if some are empty, write 0 for each blank, or give the shape of a box with --box"
            : "");
  }
}
