package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Two cells of one row, column or box that hold the same value. Rows and columns count from 0. */
public final class Clash {
  private final SudokuGrid grid;
  private final int first;
  private final int second;
  private final String unit;

  private Clash(SudokuGrid grid, int first, int second, String unit) {
    this.grid = grid;
    this.first = first;
    this.second = second;
    this.unit = unit;
  }

  /** Pairs each repeat in a unit with the value's first cell there, giving no pair twice. */
  static List<Clash> allIn(SudokuGrid grid) {
    List<Clash> clashes = new ArrayList<>();
    Set<List<Integer>> pairs = new HashSet<>();
    for (Unit unit : Unit.allOf(grid.shape())) {
      Integer[] firstWith = new Integer[grid.side() + 1];
      for (int cell : unit.cells()) {
        int value = grid.at(cell);
        if (firstWith[value] == null) {
          firstWith[value] = cell;
        } else if (value != SudokuGrid.BLANK && pairs.add(List.of(firstWith[value], cell))) {
          clashes.add(new Clash(grid, firstWith[value], cell, unit.name()));
        }
      }
    }
    return List.copyOf(clashes);
  }

  /** Returns the row of the cell that comes first in reading order. */
  public int firstRow() {
    return first / grid.side();
  }

  /** Returns the column of the cell that comes first in reading order. */
  public int firstColumn() {
    return first % grid.side();
  }

  /** Returns the row of the other cell. */
  public int secondRow() {
    return second / grid.side();
  }

  /** Returns the column of the other cell. */
  public int secondColumn() {
    return second % grid.side();
  }

  /** Returns the value that both hold. */
  public int value() {
    return grid.at(first);
  }

  /** Returns what they share, as the model names it: {@code row 4}, say, or {@code box 1}. */
  public String unit() {
    return unit;
  }

  /** Returns a sentence that counts from 1: {@code r4c1 and r4c4 are both 3 in row 4}. */
  @Override
  public String toString() {
    return "%s and %s are both %s in %s"
        .formatted(
            grid.shape().cellName(first),
            grid.shape().cellName(second),
            grid.spelling().spell(value()),
            unit);
  }
}
