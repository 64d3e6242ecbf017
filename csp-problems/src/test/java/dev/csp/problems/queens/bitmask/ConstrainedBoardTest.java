package dev.csp.problems.queens.bitmask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import dev.csp.problems.queens.bitmask.backtrack.SolutionIterator;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ConstrainedBoardTest {
  @Property(seed = "1", tries = 400)
  void agreesWithBruteForce(
      @ForAll @IntRange(min = 1, max = 11) int size,
      @ForAll @IntRange(max = 50) int percentBlocked,
      @ForAll @IntRange(max = 2) int placed,
      @ForAll boolean symmetric,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[] allowed = new int[size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        allowed[row] |= random.nextInt(100) < percentBlocked ? 0 : 1 << column;
      }
    }
    for (int i = 0; i < placed; i++) {
      allowed[random.nextInt(size)] = 1 << random.nextInt(size);
    }
    for (int row = 0; symmetric && row < size; row++) {
      allowed[row] |= MaskedBoard.mirror(allowed[row], size);
    }
    check(MaskedBoard.of(allowed));
  }

  @Property(seed = "2", tries = 20)
  void agreesWithBruteForceOnTheWidestBoard(@ForAll long seed) {
    Random random = new Random(seed);
    int[] allowed = new int[32];
    for (int row = 0; row < 32; row++) {
      allowed[row] = Integer.rotateLeft(0b100001, random.nextInt(32));
      int planted = row < 16 ? (2 * row + 15) % 32 : 31 - (2 * (31 - row) + 15) % 32;
      allowed[row] |= 1 << planted;
    }
    assertThat(check(MaskedBoard.of(allowed))).isPositive();
  }

  @Example
  void anEmptyRowLeavesNoSolutions() {
    for (int size : new int[] {1, 8, 32}) {
      int[] allowed = new int[size];
      Arrays.fill(allowed, 0, size - 1, MaskedBoard.allColumns(size));
      assertThat(OpenBoardTest.total(QueensCounter.split(MaskedBoard.of(allowed), 1))).isZero();
      assertThat(new SolutionIterator(MaskedBoard.of(allowed), () -> false)).isExhausted();
    }
  }

  @Example
  void refusesMalformedBoards() {
    assertThatIllegalArgumentException().isThrownBy(() -> QueensByBruteForce.open(0));
    assertThatIllegalArgumentException().isThrownBy(() -> QueensByBruteForce.open(33));
    assertThatIllegalArgumentException().isThrownBy(() -> MaskedBoard.of(0b11, 0b100));
  }

  private static int check(MaskedBoard board) {
    List<int[]> expected = QueensByBruteForce.solve(board);
    long total = OpenBoardTest.total(QueensCounter.split(board, 1));
    assertThat(total).as("%s", board).isEqualTo(expected.size());
    List<int[]> listed = Lists.newArrayList(new SolutionIterator(board, () -> false));
    listed.sort(Arrays::compare);
    assertThat(listed.toArray()).isEqualTo(expected.toArray());
    return expected.size();
  }
}
