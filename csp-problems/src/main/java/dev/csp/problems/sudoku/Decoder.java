package dev.csp.problems.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.List;

/** Turns the symbols of one puzzle into its values. */
final class Decoder {
  private Decoder() {}

  /**
   * Returns the grid spelt by rows of equal width that have just enough cells.
   *
   * @throws IllegalArgumentException if a symbol is unclear, or has no place in such a grid
   */
  static SudokuGrid decode(List<Row> rows, BoxShape shape) {
    int side = shape.side();
    int[] symbols =
        rows.size() == 1
            ? rows.get(0).symbols
            : Ints.concat(rows.stream().map(row -> row.symbols).toArray(int[][]::new));
    checkArgument(symbols.length == shape.cellCount(), "the rows differ in length");
    Alphabet alphabet = Alphabet.of(symbols, side);
    byte[] cells = new byte[symbols.length];
    for (int cell = 0; cell < cells.length; cell++) {
      int value = alphabet.value(symbols[cell], side);
      if (value > side) {
        throw new BadCell(
            rows.get(cell * rows.size() / cells.length).line,
            "%s is %s, which is neither a blank nor a value in a grid of side %s%s"
                .formatted(
                    shape.cellName(cell),
                    Symbols.describe(symbols[cell]),
                    side,
                    alphabet == Alphabet.FROM_ZERO ? " whose values start at 0" : ""));
      }
      cells[cell] = (byte) value;
    }
    return new SudokuGrid(shape, cells, Spelling.of(alphabet, symbols, side));
  }

  /** A cell that is neither a blank nor a value. */
  static final class BadCell extends IllegalArgumentException {
    final int line;

    BadCell(int line, String cause) {
      super(cause);
      this.line = line;
    }
  }
}
