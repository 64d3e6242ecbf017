package dev.csp.examples.classic;

import static dev.csp.examples.Answers.numbersIn;
import static dev.csp.examples.Answers.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CryptarithmTest {
  @Test
  void sendMoreHasDudeneysAnswerAlone() {
    Problem puzzle = SendMore.problem();
    assertThat(numbersIn(picture(puzzle))).containsExactly(9567, 1085, 10652);
    assertThat(Solver.standard().count(puzzle.model()).value()).isEqualTo(1);
  }

  @Test
  void theBuiltInPuzzleIsASquare() {
    List<Integer> numbers = numbersIn(picture(Cryptarithm.problem()));
    assertThat(numbers.get(0) * numbers.get(1)).isEqualTo(numbers.get(2));
    assertThat((numbers.get(0) + "" + numbers.get(2)).chars().distinct()).hasSize(6);
  }

  @FunctionalInterface
  private interface Rule {
    boolean holds(int a, int b, int c);
  }

  @Test
  void countsAgreeWithTryingEveryDigit() {
    assertCount("a + b == c", (a, b, c) -> a + b == c);
    assertCount("A-B-C=1", (a, b, c) -> a - b - c == 1);
    assertCount("A + B × C = 20", (a, b, c) -> a + b * c == 20);
    assertCount("(A + B) * C = 20", (a, b, c) -> (a + b) * c == 20);
    assertCount("A / B * C = 2", (a, b, c) -> b != 0 && a * c == 2 * b);
    assertCount("A / (B / C) = 0", (a, b, c) -> a == 0 && b != 0 && c != 0);
    assertCount("1/A + 1/B = 1/C", (a, b, c) -> a * b * c != 0 && (a + b) * c == a * b);
    assertCount("AB + C = B1", (a, b, c) -> a * b != 0 && 10 * a + b + c == 10 * b + 1);
    assertCount("A + B = 9; B - C = 2;", (a, b, c) -> a + b == 9 && b - c == 2);
    assertCount("A + B = C = 7", (a, b, c) -> a + b == c && c == 7);
  }

  private static void assertCount(String puzzle, Rule rule) {
    long expected = 0;
    for (int digits = 0; digits < 1000; digits++) {
      int a = digits / 100;
      int b = digits / 10 % 10;
      int c = digits % 10;
      expected += a != b && b != c && a != c && rule.holds(a, b, c) ? 1 : 0;
    }
    assertThat(Solver.standard().count(Cryptarithm.problem(puzzle).model()).value())
        .as(puzzle)
        .isEqualTo(expected)
        .isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A + B                   | = but found the end
          A + = B                 | a word but found '='
          A\uD835\uDC00 = B       | expected a word
          (A + B = C              | closing bracket
          A ^ B = C               | found '^'
          A + B = C D             | found 'D'
          ABCDEF + GHIJK = A      | has 11 letters
          AAAAAAAAAAAAAAAAAAA = B | more than 18 digits
          """)
  void saysWhatIsWrong(String puzzle, String cause) {
    assertThatThrownBy(() -> Cryptarithm.problem(puzzle))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
  }
}
