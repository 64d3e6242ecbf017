package dev.csp.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.problems.InputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SudokuGridTest {
  private static final SudokuGrid EMPTY = SudokuGrid.empty(BoxShape.forSide(4));

  @ParameterizedTest
  @CsvSource({"4,2x2", "6,2x3", "8,2x4", "9,3x3", "12,3x4", "22,2x11", "24,4x6", "25,5x5"})
  void theUsualBoxesAreAsSquareAsCanBe(int side, String boxes) {
    assertThat(BoxShape.forSide(side)).hasToString(boxes);
  }

  @Test
  void refusesImpossibleSizesAndValues() {
    assertThatThrownBy(() -> BoxShape.forSide(7)).hasMessageContaining("7 is prime");
    assertThatThrownBy(() -> BoxShape.forSide(36)).hasMessageContaining("to 25x25");
    assertThatThrownBy(() -> BoxShape.of(1, 9)).hasMessageContaining("at least 2");
    assertThatThrownBy(() -> BoxShape.of(65536, 65536)).hasMessageContaining("limit");
    assertThatThrownBy(() -> SudokuGrid.of(EMPTY.shape(), 1, 2))
        .hasMessageContaining("16 cells, not 2");
    assertThatThrownBy(() -> EMPTY.with(0, 1, 5)).hasMessageContaining("r1c2 cannot be 5");
    assertThatThrownBy(() -> EMPTY.get(0, 4)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void isAValue() {
    int[] cells = new int[16];
    cells[6] = 3;
    SudokuGrid grid = SudokuGrid.of(EMPTY.shape(), cells);
    cells[6] = 1;
    assertThat(grid).isEqualTo(EMPTY.with(1, 2, 3)).hasSameHashCodeAs(EMPTY.with(1, 2, 3));
    assertThat(EMPTY.clueCount()).isZero();
    assertThat(SudokuGrid.empty(BoxShape.of(2, 3)))
        .isNotEqualTo(SudokuGrid.empty(BoxShape.of(3, 2)));
  }

  @Test
  void drawsItsBoxes() {
    assertThat(SudokuGrid.parse("1.....2..3.....4"))
        .hasToString("1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4");
  }

  @Test
  void parsesExactlyOnePuzzle() {
    assertThatThrownBy(() -> SudokuGrid.parse("")).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> SudokuGrid.parse((".".repeat(81) + "\n").repeat(2)))
        .hasMessageContaining("line 2: a second puzzle");
  }

  @Test
  void namesEachClashOnce() {
    Clash clash = EMPTY.with(3, 0, 3).with(3, 3, 3).clashes().get(0);
    assertThat(clash).hasToString("r4c1 and r4c4 are both 3 in row 4");
    assertThat(clash)
        .extracting(Clash::firstRow, Clash::firstColumn, Clash::secondRow, Clash::secondColumn)
        .containsExactly(3, 0, 3, 3);
    assertThat(EMPTY.with(0, 0, 1).with(1, 0, 1).with(2, 2, 4).with(3, 3, 4).clashes())
        .map(Clash::toString)
        .containsExactly(
            "r1c1 and r2c1 are both 1 in column 1", "r3c3 and r4c4 are both 4 in box 4");
  }

  @Test
  void findsClashesInEveryShape() {
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      BoxShape shape = BoxShape.of(random.nextInt(2, 6), random.nextInt(2, 6));
      int side = shape.side();
      SudokuGrid grid =
          Oracle.puzzle(shape, 0.2, random)
              .with(random.nextInt(side), random.nextInt(side), random.nextInt(side + 1));
      assertThat(grid.clashes().isEmpty()).isEqualTo(Oracle.obeysRules(grid));
      assertThat(grid.hasClash()).isNotEqualTo(Oracle.obeysRules(grid));
    }
  }
}
