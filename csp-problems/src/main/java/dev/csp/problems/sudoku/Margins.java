package dev.csp.problems.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a grid among the empty rows and columns that a spreadsheet saves around it. An indent or a
 * closing separator looks the same.
 */
final class Margins {
  /**
   * The part from {@code from} to {@code to} of the rows or columns, of which there are {@code
   * all}.
   */
  private record Span(int from, int to, int all) {
    static Span of(int all, IntPredicate isUsed) {
      int[] used = IntStream.range(0, all).filter(isUsed).toArray();
      return used.length == 0
          ? new Span(0, all, all)
          : new Span(used[0], used[used.length - 1] + 1, all);
    }

    int length() {
      return to - from;
    }

    boolean fits(int side) {
      return length() <= side && side <= all;
    }

    /** Returns whether there is just one place for a grid that covers the span. */
    boolean fixes(int side) {
      return start(side) == Math.min(from, all - side);
    }

    int start(int side) {
      return Math.max(0, to - side);
    }
  }

  private final List<Row> rows;
  private final int width;
  private final Span down;
  private final Span across;

  /** Takes rows of one width. */
  Margins(List<Row> rows) {
    this.rows = rows;
    width = rows.get(0).width();
    down = Span.of(rows.size(), row -> rows.get(row).has(symbol -> symbol != Symbols.EMPTY));
    across = Span.of(width, at -> rows.stream().anyMatch(row -> row.symbols[at] != Symbols.EMPTY));
  }

  Paragraph crop(@Nullable BoxShape given) {
    if (across.length() == width && down.length() == rows.size()) {
      return new Paragraph(rows, width);
    }
    int side = given != null ? given.side() : likelySide();
    if (!across.fits(side) || (rows.size() < side && hasEmptyCells())) {
      return new Paragraph(rows, width);
    }
    if ((given == null && side == width && couldHoldSmallerGrid())
        || !across.fixes(side)
        || (down.fits(side) && !down.fixes(side))) {
      return new Paragraph(rows, width, true);
    }
    int top = down.start(side);
    int left = across.start(side);
    List<Row> kept = down.fits(side) ? rows.subList(top, top + side) : rows;
    return new Paragraph(kept.stream().map(row -> row.slice(left, left + side)).toList(), side);
  }

  private int likelySide() {
    int used = across.length();
    int top = topValue();
    if (!hasEmptyCells() && used >= Math.max(BoxShape.MIN_SIDE, top) && !isSquareSheet()) {
      return used;
    }
    // Where the width is 9 or 16, say, a missing row is likelier than a margin.
    if (isSquare(width)) {
      return width;
    }
    // A puzzle with one solution has every value among its clues, or all but one.
    for (int side = top; side <= top + 1; side++) {
      boolean filled = side == used && side == down.length() && BoxShape.existsFor(side);
      boolean leavesRows = down.length() > side && down.length() < 2 * side;
      if (across.fits(side) && !leavesRows && (isSquare(side) || filled)) {
        return side;
      }
    }
    return across.to() < width && rows.size() == width - 1 ? width - 1 : width;
  }

  private boolean couldHoldSmallerGrid() {
    int top = topValue();
    return IntStream.of(top, top + 1)
        .anyMatch(
            side ->
                side < width && BoxShape.existsFor(side) && across.fits(side) && down.fits(side));
  }

  private boolean isSquareSheet() {
    return rows.size() == width && isSquare(width);
  }

  /**
   * Returns whether blanks are written as empty cells, so that a margin could be part of the grid.
   */
  private boolean hasEmptyCells() {
    return rows.stream()
        .filter(row -> !row.mayBeFiller())
        .anyMatch(row -> row.slice(across.from(), across.to()).has(it -> it == Symbols.EMPTY));
  }

  private int topValue() {
    return rows.stream()
        .flatMapToInt(row -> Arrays.stream(row.symbols))
        .filter(symbol -> Symbols.isNumber(symbol) || Symbols.isLetter(symbol))
        .map(symbol -> Alphabet.FROM_ONE.value(symbol, width))
        .max()
        .orElse(0);
  }

  private static boolean isSquare(int side) {
    return side >= BoxShape.MIN_SIDE && Math.sqrt(side) % 1 == 0;
  }
}
