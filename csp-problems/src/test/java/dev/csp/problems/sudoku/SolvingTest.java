package dev.csp.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.PartialAssignment;
import dev.csp.search.Propagation;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness.Verdict;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolvingTest {
  private static final SudokuGrid EMPTY = SudokuGrid.empty(BoxShape.forSide(4));

  private final SudokuSolver solver = SudokuSolver.of(Solver.standard());

  @Test
  void countsThePublishedFourByFourGrids() {
    assertThat(solver.count(EMPTY).value()).isEqualTo(288);
    assertThat(solver.count(EMPTY.with(3, 0, 3)).value()).isEqualTo(72);
    assertThat(solver.count(EMPTY.with(3, 0, 3).with(3, 3, 3)).value()).isZero();
  }

  @Test
  void clashingCluesNeedNoSearchEvenWithoutPropagation() {
    SudokuGrid puzzle = SudokuGrid.empty(BoxShape.forSide(9)).with(8, 0, 3).with(8, 8, 3);
    Solver plain = Solver.builder().propagation(Propagation.BACKTRACKING).nodeLimit(0).build();
    SudokuSolver many = SudokuSolver.of(plain);
    assertThat(many.solve(puzzle).status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(many.uniqueness(puzzle).verdict()).isEqualTo(Verdict.NONE);
    assertThat(many.solutions(puzzle)).isEmpty();
    assertThat(Sudoku.of(puzzle).count(plain).status()).isEqualTo(Status.UNSATISFIABLE);
  }

  @Test
  void agreesWithBruteForce() {
    Random random = new Random(2);
    for (int round = 0; round < 100; round++) {
      BoxShape shape = BoxShape.of(random.nextInt(2, 4), random.nextInt(2, 4));
      int side = shape.side();
      SudokuGrid puzzle =
          Oracle.puzzle(shape, 0.06 * side, random)
              .with(random.nextInt(side), random.nextInt(side), random.nextInt(side + 1));
      List<SudokuGrid> expected = Oracle.solutions(puzzle);
      Verdict verdict =
          List.of(Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE).get(Math.min(2, expected.size()));
      Sudoku sudoku = Sudoku.of(puzzle);

      assertThat(solver.solutions(puzzle)).hasSameSizeAs(expected).hasSameElementsAs(expected);
      assertThat(solver.count(puzzle).value()).isEqualTo(expected.size());
      assertThat(solver.uniqueness(puzzle).verdict()).isEqualTo(verdict);
      assertThat(solver.solve(puzzle).solution().filter(expected::contains).isEmpty())
          .isEqualTo(expected.isEmpty());
      assertThat(Solver.standard().count(sudoku.model()).value()).isEqualTo(expected.size());
      assertThat(sudoku.uniqueness(Solver.standard()).verdict()).isEqualTo(verdict);
    }
  }

  @Test
  void solvesLargeGrids() {
    for (int side : new int[] {12, 16, 25}) {
      SudokuGrid puzzle = Oracle.puzzle(BoxShape.forSide(side), 0.6, new Random(side));
      assertThat(Oracle.solves(solver.solve(puzzle).solution().orElseThrow(), puzzle)).isTrue();
    }
  }

  @Test
  void aLimitLeavesTheAnswerUnknown() {
    SudokuUniqueness answer =
        SudokuSolver.of(Solver.builder().nodeLimit(1).build()).uniqueness(EMPTY);
    assertThat(answer.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(answer.isComplete()).isFalse();
  }

  @Test
  void aCageCanBeAddedToTheModel() {
    Sudoku killer = Sudoku.of(EMPTY);
    killer.model().add("cage", killer.cell(0, 1).plus(killer.cell(0, 2)).eq(7));
    assertThat(killer.solutions(Solver.standard()))
        .containsExactlyInAnyOrderElementsOf(
            Oracle.solutions(EMPTY).stream().filter(g -> g.get(0, 1) + g.get(0, 2) == 7).toList());
  }

  @Test
  void namesItsConstraintsAndShowsPartialStates() {
    Sudoku sudoku = Sudoku.of(EMPTY.with(0, 1, 3));
    assertThat(sudoku.model().constraints())
        .map(Object::toString)
        .hasSize(13)
        .contains("r1c2 is 3", "row 1", "column 4", "box 2");
    assertThat(sudoku.view(PartialAssignment.empty().with(sudoku.cell(0, 3), 4)).text())
        .startsWith(". 3 | . 4\n");
  }
}
