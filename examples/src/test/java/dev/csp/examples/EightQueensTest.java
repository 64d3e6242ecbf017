package dev.csp.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problem.Problem;
import dev.csp.search.Result;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    boards.forEach(board -> assertPeaceful(board, 8));
  }

  /** Trying columns from the left gets nowhere on these. */
  @ParameterizedTest
  @ValueSource(ints = {88, 150, 200})
  void aLargeBoardNeedsLittleSearch(int size) {
    Problem puzzle = EightQueens.problem(size);
    Result result = Solver.builder().nodeLimit(20_000).build().solve(puzzle);
    assertPeaceful(puzzle.view(result.solution().orElseThrow()).text(), size);
  }

  private static void assertPeaceful(String board, int size) {
    int[] columns = board.lines().mapToInt(row -> row.replace(" ", "").indexOf('Q')).toArray();
    assertThat(columns).hasSize(size).doesNotHaveDuplicates().doesNotContain(-1);
    for (int row = 0; row < size; row++) {
      for (int above = 0; above < row; above++) {
        assertThat(Math.abs(columns[row] - columns[above])).isNotEqualTo(row - above);
      }
    }
  }
}
