package dev.csp.search;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * Says when a search gives up its decisions and starts again, keeping its nogoods and what its
 * heuristics have learnt. No solution is lost or repeated. Runs must grow without limit, or a
 * search may never end.
 *
 * <pre>{@code
 * Restarts steadily = restarts -> 100 * (restarts + 1);
 * }</pre>
 */
@FunctionalInterface
public interface Restarts {
  /** Returns how many failures to allow in the run that follows so many {@code restarts}. */
  long failuresAfter(long restarts);

  /** Returns the policy of one run that never ends. */
  static Restarts never() {
    return named("never", restarts -> Long.MAX_VALUE);
  }

  /** Returns runs of {@code unit} failures times 1, 1, 2, 1, 1, 2, 4, 1 and so on. */
  static Restarts luby(int unit) {
    checkArgument(unit >= 1, "A run must allow at least 1 failure, not %s", unit);
    return named(
        "luby",
        restarts -> {
          long position = restarts + 1;
          while (Long.bitCount(position + 1) != 1) {
            position -= Long.highestOneBit(position) - 1;
          }
          return unit * ((position + 1) / 2);
        });
  }

  /** Returns runs that start at {@code first} failures and grow by {@code factor} each time. */
  static Restarts geometric(int first, double factor) {
    checkArgument(first >= 1, "A run must allow at least 1 failure, not %s", first);
    checkArgument(factor > 1, "Runs must grow, so the factor must exceed 1: %s", factor);
    return named("geometric", restarts -> (long) (first * Math.pow(factor, (double) restarts)));
  }

  /**
   * Returns every built-in policy with its usual settings. Each prints as its command-line name.
   */
  static List<Restarts> all() {
    return List.of(never(), luby(100), geometric(50, 1.1));
  }

  private static Restarts named(String name, LongUnaryOperator policy) {
    return new Restarts() {
      @Override
      public long failuresAfter(long restarts) {
        return policy.applyAsLong(restarts);
      }

      @Override
      public String toString() {
        return name;
      }
    };
  }
}
