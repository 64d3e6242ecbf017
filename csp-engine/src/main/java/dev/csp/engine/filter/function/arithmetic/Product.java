package dev.csp.engine.filter.function.arithmetic;

import dev.csp.engine.filter.function.Range;
import dev.csp.engine.filter.function.Scratch;
import dev.csp.engine.reason.Reason;

/** {@code z = x * y}. */
public final class Product extends Arithmetic {
  public Product(int x, int y, int z, Scratch scratch) {
    super(x, y, z, scratch);
  }

  @Override
  long apply(int a, int b) {
    return (long) a * b;
  }

  @Override
  boolean allowsSigns(int xSign, int ySign, int zSign) {
    return zSign == xSign * ySign;
  }

  @Override
  boolean narrow(Range a, Range b, Range c, int xSign, int ySign, int zSign) {
    return c.within(a.low * b.low, a.high * b.high)
        && narrowFactor(a, b, c)
        && narrowFactor(b, a, c);
  }

  /** Divides only where a bound will move, which also rules out a divisor of 0. */
  private static boolean narrowFactor(Range factor, Range other, Range product) {
    return (factor.low * other.high >= product.low
            || factor.atLeast((product.low + other.high - 1) / other.high))
        && (factor.high * other.low <= product.high || factor.atMost(product.high / other.low));
  }

  @Override
  boolean explainBounds(Reason reason) {
    return explainMonotone(reason, true, 0);
  }
}
