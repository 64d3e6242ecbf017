package dev.csp.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class EightQueensTest {
  @Test
  void drawsTheNinetyTwoPeacefulBoards() {
    Problem puzzle = EightQueens.problem(8);
    List<String> boards =
        Solver.standard()
            .solutions(puzzle.model())
            .map(found -> puzzle.view(found).text())
            .toList();
    assertThat(boards).hasSize(92).doesNotHaveDuplicates();
    for (String board : boards) {
      int[] columns = board.lines().mapToInt(row -> row.replace(" ", "").indexOf('Q')).toArray();
      assertThat(columns).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7);
      for (int row = 0; row < 8; row++) {
        for (int above = 0; above < row; above++) {
          assertThat(Math.abs(columns[row] - columns[above])).isNotEqualTo(row - above);
        }
      }
    }
  }
}
