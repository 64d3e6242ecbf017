package dev.csp.problems.sudoku;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The {@link Symbols} on one line: a row of a grid, or a whole puzzle. */
final class Row {
  final int line;
  final int[] symbols;

  /** Whether the line is a lone number, which may be a count or a label instead of cells. */
  final boolean isNumber;

  Row(int line, int[] symbols, boolean isNumber) {
    this.line = line;
    this.symbols = symbols;
    this.isNumber = isNumber;
  }

  int width() {
    return symbols.length;
  }

  boolean has(IntPredicate test) {
    for (int symbol : symbols) {
      if (test.test(symbol)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether it could as well be a ruled line or a spacer as a row of blanks. */
  boolean mayBeFiller() {
    return !has(symbol -> !Symbols.isBlank(symbol) || symbol == Symbols.of('.'));
  }

  Row slice(int from, int to) {
    return new Row(line, Arrays.copyOfRange(symbols, from, to), false);
  }
}
