package dev.csp.engine.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.filter.function.Scratch;
import dev.csp.engine.filter.function.arithmetic.Power;
import dev.csp.engine.filter.function.arithmetic.Product;
import dev.csp.engine.filter.function.arithmetic.Quotient;
import dev.csp.engine.filter.function.arithmetic.Remainder;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

/**
 * The rules for operands with too many pairs to try, against trying them all. Doubles are exact for
 * every result that fits an int, and are not finite where there is none.
 */
class ArithmeticBoundsTest {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;
  private static final int TOO_MANY_PAIRS = 257;

  private final Random random = new Random(Long.getLong("csp.seed", 0));

  @Test
  void products() {
    check(new Product(X, Y, Z, new Scratch()), (a, b) -> a * b);
  }

  @Test
  void quotients() {
    check(new Quotient(X, Y, Z, new Scratch()), (a, b) -> a / b);
  }

  @Test
  void remainders() {
    check(new Remainder(X, Y, Z, new Scratch()), (a, b) -> a % b);
  }

  @Test
  void powers() {
    check(new Power(X, Y, Z, new Scratch()), Math::pow);
  }

  private void check(Filter filter, DoubleBinaryOperator operator) {
    for (int tries = Integer.getInteger("csp.tries", 1500); tries > 0; tries--) {
      int width = List.of(1, 2, 5, 17, 60, TOO_MANY_PAIRS).get(random.nextInt(6));
      Domain xs = nearZero(width);
      Domain ys = nearZero(TOO_MANY_PAIRS / width + 1);
      double result = operator.applyAsDouble(anyOf(xs), anyOf(ys));
      int centre = Math.abs(result) < 1e9 ? (int) result : 0;
      int reach = 1 << random.nextInt(8);
      Domain zs = Domain.range(centre - random.nextInt(reach), centre + random.nextInt(reach));
      Store store = new Store(List.of(xs, ys, zs), new Meter(() -> {}));
      filter.attach(store);
      long solutions = countSolutions(store, operator);

      boolean alive = filter.propagate(store);

      assertThat(alive ? countSolutions(store, operator) : 0)
          .as("%s, %s and %s", xs, ys, zs)
          .isEqualTo(solutions);
    }
  }

  /** Starts or ends near 0, where the rules have their special cases, or else reaches across it. */
  private Domain nearZero(int size) {
    int low = random.nextInt(-3, 4) - List.of(0, size - 1, size / 2).get(random.nextInt(3));
    return Domain.range(low, low + size - 1);
  }

  private int anyOf(Domain domain) {
    int small = random.nextInt(-4, 5);
    return domain.contains(small) ? small : domain.valueAt(random.nextLong(domain.size()));
  }

  private static long countSolutions(Store store, DoubleBinaryOperator operator) {
    long count = 0;
    for (int a = store.min(X); a != Integer.MAX_VALUE; a = store.next(X, a)) {
      for (int b = store.min(Y); b != Integer.MAX_VALUE; b = store.next(Y, b)) {
        double result = operator.applyAsDouble(a, b);
        count += Double.isFinite(result) && store.contains(Z, (long) result) ? 1 : 0;
      }
    }
    return count;
  }
}
