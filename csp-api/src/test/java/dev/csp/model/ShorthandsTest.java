package dev.csp.model;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allEqual;
import static dev.csp.constraints.Constraints.exists;
import static dev.csp.constraints.Constraints.increasing;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static dev.csp.model.Expressions.countIf;
import static dev.csp.model.Expressions.ifThenElse;
import static dev.csp.model.Expressions.max;
import static dev.csp.model.Expressions.min;
import static dev.csp.model.Expressions.weightedSum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.Constraints.IntBiPredicate;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

/** Each shorter way to write something, against plain Java on every pair of values. */
class ShorthandsTest {
  private static final int SIZE = 4;

  private final Model model = new Model();
  private final IntVar x = model.intVar("x", 0, SIZE - 1);
  private final IntVar y = model.intVar("y", 0, SIZE - 1);
  private final List<IntVar> both = List.of(x, y);

  @Test
  void constraints() {
    means(exists(both, it -> it.eq(2)), (a, b) -> a == 2 || b == 2);
    means(exists(2, i -> both.get(i).eq(i)), (a, b) -> a == 0 || b == 1);
    means(exists(0, i -> x.eq(i)), (a, b) -> false);
    means(allDifferent(both, it -> it.mod(2)), (a, b) -> a % 2 != b % 2);
    means(allEqual(x, y), (a, b) -> a == b);
    means(increasing(x, y), (a, b) -> a <= b);
    means(strictlyIncreasing(x, y), (a, b) -> a < b);
    means(x.in(List.of(3, 1)), (a, b) -> a % 2 == 1);
  }

  @Test
  void expressions() {
    is(countIf(both, it -> it.gt(1)), (a, b) -> a / 2 + b / 2);
    is(weightedSum(new int[] {5, -2}, both), (a, b) -> 5 * a - 2 * b);
    is(min(x, 2), (a, b) -> Math.min(a, 2));
    is(max(x, 2), (a, b) -> Math.max(a, 2));
    is(ifThenElse(x.eq(1), y, 7), (a, b) -> a == 1 ? b : 7);
    is(ifThenElse(x.eq(1), 7, y), (a, b) -> a == 1 ? 7 : b);
  }

  @Test
  void constraintsOnOtherValues() {
    List<Var<Character>> letters = new Model().variables("v", 2, List.of('a', 'b', 'c', 'd'));

    means(letters.get(1).in('a', 'd'), (a, b) -> b == 0 || b == 3);
    means(allEqual(letters.get(0), letters.get(1)), (a, b) -> a == b);
  }

  private static void means(Constraint constraint, IntBiPredicate meaning) {
    is(constraint.asInt(), (a, b) -> meaning.test(a, b) ? 1 : 0);
  }

  private static void is(IntExpr expression, IntBinaryOperator meaning) {
    for (int pair = 0; pair < SIZE * SIZE; pair++) {
      int[] values = {pair / SIZE, pair % SIZE};
      assertThat(expression.evaluate(variable -> values[variable.index()]))
          .as("%s at %s, %s", expression, values[0], values[1])
          .isEqualTo(meaning.applyAsInt(values[0], values[1]));
    }
  }
}
