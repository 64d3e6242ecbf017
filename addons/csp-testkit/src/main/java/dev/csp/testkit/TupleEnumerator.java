package dev.csp.testkit;

import java.util.List;
import java.util.function.Predicate;

/** Brute force over a few values for each variable. */
final class TupleEnumerator {
  private TupleEnumerator() {}

  static double count(List<int[]> values) {
    return values.stream().mapToDouble(some -> some.length).reduce(1, (a, b) -> a * b);
  }

  /** Offers each combination of {@code values} to {@code test}, in one array, until one passes. */
  static boolean any(List<int[]> values, Predicate<int[]> test) {
    return any(values, test, new int[values.size()], 0);
  }

  private static boolean any(List<int[]> values, Predicate<int[]> test, int[] tuple, int filled) {
    if (filled == tuple.length) {
      return test.test(tuple);
    }
    for (int value : values.get(filled)) {
      tuple[filled] = value;
      if (any(values, test, tuple, filled + 1)) {
        return true;
      }
    }
    return false;
  }
}
