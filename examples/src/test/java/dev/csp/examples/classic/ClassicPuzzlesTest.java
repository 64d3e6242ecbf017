package dev.csp.examples.classic;

import static dev.csp.examples.Answers.numbersIn;
import static dev.csp.examples.Answers.picture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.examples.planning.Knapsack;
import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicPuzzlesTest {
  @Test
  void theZebraPuzzleHasItsPublishedAnswerAlone() {
    Problem puzzle = Zebra.problem();
    assertThat(picture(puzzle))
        .isEqualToNormalizingWhitespace(
            """
            NORWEGIAN YELLOW WATER  DARTS  FOX
            UKRAINIAN BLUE   TEA    GOLF   HORSE
            ENGLISH   RED    MILK   CHESS  SNAILS
            SPANISH   IVORY  JUICE  POLO   DOG
            JAPANESE  GREEN  COFFEE TENNIS ZEBRA
            """);
    assertThat(Solver.standard().count(puzzle.model()).value()).isEqualTo(1);
  }

  @Test
  void aMagicSquareAddsUp() {
    List<Integer> cells = numbersIn(picture(MagicSquare.problem(5)));
    assertThat(cells).hasSize(25).doesNotHaveDuplicates().allMatch(cell -> cell >= 1 && cell <= 25);
    int[] sums = new int[12];
    for (int i = 0; i < 25; i++) {
      sums[i / 5] += cells.get(i);
      sums[5 + i % 5] += cells.get(i);
      sums[10] += i / 5 == i % 5 ? cells.get(i) : 0;
      sums[11] += i / 5 + i % 5 == 4 ? cells.get(i) : 0;
    }
    assertThat(sums).containsOnly(65);
    assertThat(Solver.standard().count(MagicSquare.problem(3).model()).value()).isEqualTo(8);
  }

  @Test
  @Tag("slow")
  void theMagicSquaresOfOrderFourAreAsManyAsPublished() {
    assertThat(Solver.standard().count(MagicSquare.problem(4).model()).value()).isEqualTo(880 * 8);
  }

  @ParameterizedTest
  @CsvSource({"2,1", "3,3", "4,6", "6,17", "8,34"})
  void aGolombRulerIsAsShortAsPublished(int size, int length) {
    List<Integer> marks = numbersIn(picture(Golomb.problem(size)));
    assertThat(marks).hasSize(size).isSorted().startsWith(0).endsWith(length);
    assertThat(
            marks.stream()
                .flatMap(a -> marks.stream().filter(b -> b > a).map(b -> b - a))
                .distinct())
        .hasSize(size * (size - 1) / 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 8, 12})
  void theKnightVisitsEverySquareAndReturns(int n) {
    List<Integer> steps = numbersIn(picture(KnightsTour.problem(n)));
    assertThat(steps).hasSize(n * n).doesNotHaveDuplicates();
    for (int step = 1; step <= n * n; step++) {
      int from = steps.indexOf(step);
      int to = steps.indexOf(step % (n * n) + 1);
      assertThat(List.of(Math.abs(from / n - to / n), Math.abs(from % n - to % n)))
          .containsExactlyInAnyOrder(1, 2);
    }
  }

  @Test
  void theKnapsackIsAsGoodAsDynamicProgramming() {
    int[] best = new int[Knapsack.CAPACITY + 1];
    for (Knapsack.Item item : Knapsack.ITEMS) {
      for (int room = Knapsack.CAPACITY; room >= item.grams(); room--) {
        best[room] = Math.max(best[room], best[room - item.grams()] + item.value());
      }
    }
    String list = picture(Knapsack.problem());
    List<Knapsack.Item> packed =
        Knapsack.ITEMS.stream().filter(item -> list.contains(item.name())).toList();
    assertThat(packed.stream().mapToInt(Knapsack.Item::grams).sum())
        .isLessThanOrEqualTo(Knapsack.CAPACITY);
    assertThat(packed.stream().mapToInt(Knapsack.Item::value).sum())
        .isEqualTo(best[Knapsack.CAPACITY]);
  }
}
