package dev.csp.model;

import java.util.stream.IntStream;

/**
 * The values that remain at one point of a search. The quickest way to visit them is:
 *
 * <pre>{@code
 * for (int v = domains.min(x); v <= domains.max(x); v = domains.next(x, v)) { ... }
 * }</pre>
 */
public interface DomainView {
  /** Returns the smallest remaining value. */
  int min(IntVar variable);

  /** Returns the largest remaining value. */
  int max(IntVar variable);

  /** Returns how many values remain. */
  long size(IntVar variable);

  /** Returns whether {@code value} remains. */
  boolean contains(IntVar variable, long value);

  /** Returns the smallest remaining value above {@code value}, or {@link Integer#MAX_VALUE}. */
  int next(IntVar variable, int value);

  /** Returns the largest remaining value below {@code value}, or {@link Integer#MIN_VALUE}. */
  int previous(IntVar variable, int value);

  /** Returns the remaining values in ascending order. Read them before any is removed. */
  default IntStream values(IntVar variable) {
    int last = max(variable);
    return IntStream.iterate(min(variable), value -> value <= last, value -> next(variable, value));
  }

  /** Returns whether exactly one value remains. */
  default boolean isFixed(IntVar variable) {
    return size(variable) == 1;
  }

  /**
   * Returns the one remaining value.
   *
   * @throws IllegalStateException if several remain
   */
  default int value(IntVar variable) {
    if (!isFixed(variable)) {
      throw new IllegalStateException(variable + " still has several values; ask isFixed first");
    }
    return min(variable);
  }
}
