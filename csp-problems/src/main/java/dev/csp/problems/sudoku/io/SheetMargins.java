package dev.csp.problems.sudoku.io;

import com.google.common.collect.Lists;
import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.Parsed.Clues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Lists the places where a grid could lie among empty rows and columns, such as a spreadsheet saves
 * around it. An indent, a closing separator or a line of dashes raises the same question.
 */
final class SheetMargins {
  /** The part from {@code from} to {@code to} that is in use, of {@code all} rows or columns. */
  private record Span(int from, int to, int all) {
    static Span of(int all, IntPredicate isUsed) {
      int from = 0;
      int to = all;
      while (from < to && !isUsed.test(from)) {
        from++;
      }
      while (from < to && !isUsed.test(to - 1)) {
        to--;
      }
      return new Span(from, to, all);
    }

    int length() {
      return to - from;
    }

    /** Returns each place where a grid could start, and cover the span. */
    int[] starts(int side) {
      return IntStream.rangeClosed(Math.max(0, to - side), Math.min(from, all - side)).toArray();
    }
  }

  private SheetMargins() {}

  static boolean hasMargin(List<CellRow> rows) {
    return isEven(rows) && columns(rows).length() < rows.get(0).width();
  }

  /** Returns the different ways to read rows that have a margin or a filler; otherwise none. */
  static List<List<Parsed>> readings(List<CellRow> rows, PuzzleDecoder decoder) {
    List<List<Parsed>> readings = new ArrayList<>();
    boolean plain = !hasMargin(rows) && rows.stream().noneMatch(CellRow::isFiller);
    if (plain || !isEven(rows) || rows.stream().allMatch(CellRow::isFiller)) {
      return readings;
    }
    Span columns = columns(rows);
    Boxes given = decoder.boxes();
    if (given != null) {
      return placings(rows, columns, given.side(), decoder);
    }
    if (marksBlanks(rows, columns) || columns.length() == columns.all()) {
      return placings(rows, columns, columns.length(), decoder);
    }
    for (int side = columns.length(); side <= columns.all(); side++) {
      boolean first = readings.isEmpty();
      for (List<Parsed> placing : placings(rows, columns, side, decoder)) {
        // A puzzle with one solution has every value among its clues, or all but one.
        boolean needed = placing.get(0) instanceof Clues clues && clues.topValue() >= side - 1;
        boolean framed = side == columns.length() || side >= columns.all() - 1;
        boolean exact =
            side == rows.size() && side == columns.all() && side <= columns.length() + 1;
        if (isSquare(side) ? needed || framed : first && (needed || exact)) {
          readings.add(placing);
        }
      }
    }
    // Where the sheet is 9 or 16 wide, a missing row looks like a margin beside a smaller grid.
    boolean cutShort = isSquare(columns.all()) && rows.size() < columns.all();
    return cutShort ? List.of() : readings;
  }

  private static List<List<Parsed>> placings(
      List<CellRow> rows, Span columns, int side, PuzzleDecoder decoder) {
    List<List<Parsed>> placings = new ArrayList<>();
    if (!Boxes.existFor(side)) {
      return placings;
    }
    Span used = Span.of(rows.size(), row -> !rows.get(row).isFiller());
    List<List<CellRow>> choices = new ArrayList<>();
    if (GridFormat.makeGrids(rows, side)) {
      choices.add(rows.stream().filter(row -> !row.isFiller()).toList());
    } else if (rows.size() == side || rows.stream().noneMatch(SheetMargins::couldBeRule)) {
      IntStream.of(used.starts(side)).forEach(top -> choices.add(rows.subList(top, top + side)));
    }
    for (int left : columns.starts(side)) {
      for (List<CellRow> chosen : choices) {
        List<CellRow> cropped = chosen.stream().map(row -> row.slice(left, left + side)).toList();
        placings.add(Lists.partition(cropped, side).stream().map(decoder::grid).toList());
      }
    }
    return placings;
  }

  private static Span columns(List<CellRow> rows) {
    return Span.of(
        rows.get(0).width(),
        at -> rows.stream().anyMatch(row -> row.symbols[at] != CellSymbols.EMPTY));
  }

  /** Returns whether blanks are written out, so that an empty column is no part of the grid. */
  private static boolean marksBlanks(List<CellRow> rows, Span columns) {
    List<CellRow> inner =
        rows.stream()
            .filter(row -> !row.isFiller())
            .map(row -> row.slice(columns.from(), columns.to()))
            .toList();
    return inner.stream().noneMatch(row -> row.has(symbol -> symbol == CellSymbols.EMPTY))
        && inner.stream().anyMatch(row -> row.has(symbol -> !CellSymbols.isClue(symbol)));
  }

  private static boolean couldBeRule(CellRow row) {
    return row.isFiller() && row.symbols[0] != CellSymbols.EMPTY;
  }

  private static boolean isEven(List<CellRow> rows) {
    return rows.stream().allMatch(row -> row.width() == rows.get(0).width());
  }

  private static boolean isSquare(int side) {
    return Math.sqrt(side) % 1 == 0;
  }
}
