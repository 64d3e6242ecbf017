package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The rules of Sudoku, written with no help from the code under test. */
final class Oracle {
  private Oracle() {}

  /** Returns a shuffled pattern grid with about the given share of its cells kept. */
  static SudokuGrid puzzle(BoxShape shape, double share, Random random) {
    int side = shape.side();
    List<Integer> names = new ArrayList<>(IntStream.rangeClosed(1, side).boxed().toList());
    Collections.shuffle(names, random);
    int[] cells = new int[side * side];
    for (int cell = 0; cell < cells.length; cell++) {
      int row = cell / side;
      int shift = row % shape.rows() * shape.columns() + row / shape.rows();
      cells[cell] = random.nextDouble() < share ? names.get((shift + cell) % side) : 0;
    }
    return SudokuGrid.of(shape, cells);
  }

  static boolean obeysRules(SudokuGrid grid) {
    int[] cells = grid.toArray();
    return IntStream.range(0, cells.length)
        .allMatch(cell -> cells[cell] == 0 || fits(grid.shape(), cells, cell));
  }

  static boolean solves(SudokuGrid solution, SudokuGrid puzzle) {
    int[] values = solution.toArray();
    int[] clues = puzzle.toArray();
    return obeysRules(solution)
        && IntStream.range(0, clues.length)
            .allMatch(i -> values[i] != 0 && (clues[i] == 0 || clues[i] == values[i]));
  }

  static List<SudokuGrid> solutions(SudokuGrid puzzle) {
    List<SudokuGrid> found = new ArrayList<>();
    if (obeysRules(puzzle)) {
      fill(puzzle.shape(), puzzle.toArray(), 0, found);
    }
    return found;
  }

  private static void fill(BoxShape shape, int[] cells, int cell, List<SudokuGrid> found) {
    if (cell == cells.length) {
      found.add(SudokuGrid.of(shape, cells));
    } else if (cells[cell] != 0) {
      fill(shape, cells, cell + 1, found);
    } else {
      for (cells[cell] = shape.side(); cells[cell] > 0; cells[cell]--) {
        if (fits(shape, cells, cell)) {
          fill(shape, cells, cell + 1, found);
        }
      }
    }
  }

  private static boolean fits(BoxShape shape, int[] cells, int cell) {
    int side = shape.side();
    for (int other = 0; other < cells.length; other++) {
      if (other != cell && cells[other] == cells[cell]) {
        boolean sameBox =
            other / side / shape.rows() == cell / side / shape.rows()
                && other % side / shape.columns() == cell % side / shape.columns();
        if (sameBox || other / side == cell / side || other % side == cell % side) {
          return false;
        }
      }
    }
    return true;
  }
}
