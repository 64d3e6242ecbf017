package dev.csp.examples;

import static dev.csp.constraints.Constraints.allDifferent;

import dev.csp.model.Assignment;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.problems.sudoku.SudokuReader;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Path;

/** Fills a grid so that no row, column or box repeats a number. */
public final class SudokuPuzzle implements Problem {
  static final String CLUES =
      """
      . 7 9 2 . . . . 5
      . 6 . 4 . . . . .
      . . . . 8 . . . 7
      9 . . 7 . . . 2 .
      7 . 8 . . . 9 . 4
      . 2 . . . 9 . . 6
      5 . . . 9 . . . .
      . . . . . 7 . 1 .
      1 . . . . 2 8 7 .
      """;

  private final Model model = new Model();
  private final SudokuGrid clues;
  private final IntVar[][] cells;

  SudokuPuzzle() {
    this(SudokuGrid.parse(CLUES));
  }

  private SudokuPuzzle(SudokuGrid clues) {
    this.clues = clues;
    int side = clues.side();
    cells = new IntVar[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        cells[row][column] = model.intVar("r" + (row + 1) + "c" + (column + 1), 1, side);
        if (clues.get(row, column) != SudokuGrid.BLANK) {
          model.add(cells[row][column].eq(clues.get(row, column)));
        }
      }
    }
    int height = clues.shape().rows();
    int width = clues.shape().columns();
    for (int i = 0; i < side; i++) {
      differentInBlock(i, 0, 1, side);
      differentInBlock(0, i, side, 1);
      differentInBlock(i / height * height, i % height * width, height, width);
    }
  }

  private void differentInBlock(int top, int left, int height, int width) {
    model.add(allDifferent(height * width, i -> cells[top + i / width][left + i % width]));
  }

  static SudokuPuzzle read(Path file) throws IOException {
    try (SudokuReader reader = SudokuReader.open(file)) {
      SudokuGrid clues = reader.next().orElseThrow();
      if (reader.hasNext()) {
        throw new InputException(
            file.toString(),
            reader.next().line(),
            "this example takes one puzzle; csp sudoku takes many");
      }
      return new SudokuPuzzle(clues);
    }
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public Question question() {
    return Question.uniqueness();
  }

  @Override
  public View view(Assignment state) {
    Grid.Cells<Object> shown =
        (row, column) ->
            state.isAssigned(cells[row][column]) ? state.value(cells[row][column]) : ".";
    return GridView.of(clues.side(), clues.side(), shown)
        .withBlocks(clues.shape().rows(), clues.shape().columns());
  }

  public static void main(String[] args) throws IOException {
    SudokuPuzzle puzzle = args.length == 0 ? new SudokuPuzzle() : read(Path.of(args[0]));
    Uniqueness answer = Solver.standard().uniqueness(puzzle.model());
    answer.solution().ifPresent(solution -> System.out.println(puzzle.view(solution).text()));
    System.out.println(answer.verdict());
  }
}
