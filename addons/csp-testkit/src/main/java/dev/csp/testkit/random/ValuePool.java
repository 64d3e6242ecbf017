package dev.csp.testkit.random;

import static dev.csp.model.Domain.MAX_VALUE;
import static dev.csp.model.Domain.MIN_VALUE;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import java.util.stream.IntStream;

/** The few values that all the variables of a case pick from, so that they often meet. */
public enum ValuePool {
  SMALL(0, 1, 2, 3, 4, 5),
  SIGNED(0, 1, -1, 2, -2, 3, -3),
  SPREAD(0, 1, -1, 2, -2, 3, 4, -4, 6, -7, 8, 9),
  WORD_SPAN(0, 1, -1, 2, 62, 63, 64, 65),
  WORD_EDGE(63, 64, 62, 65, 61, 66),
  FAR_APART(0, 1, -1, 1000, -1000, 1001, 1_000_000, -1_000_000),
  BOTH_LIMITS(0, 1, -1, MAX_VALUE, MIN_VALUE, MAX_VALUE - 1, MIN_VALUE + 1),
  TOP(MAX_VALUE, MAX_VALUE - 1, MAX_VALUE - 2, MAX_VALUE - 3, MAX_VALUE - 4),
  BOTTOM(MIN_VALUE, MIN_VALUE + 1, MIN_VALUE + 2, MIN_VALUE + 3, MIN_VALUE + 4);

  /** Small values come more often, as they have more solutions. */
  static final ImmutableList<ValuePool> WEIGHTED =
      ImmutableList.<ValuePool>builder().add(SMALL, SMALL, SIGNED, SIGNED).add(values()).build();

  private static final int FEWEST = 4;

  private final ImmutableIntArray values;

  ValuePool(int... values) {
    this.values = ImmutableIntArray.copyOf(values);
  }

  /** Returns whether arithmetic on these values might rightly be refused as too large. */
  public boolean isLarge() {
    return compareTo(SPREAD) > 0;
  }

  /** Returns the values on offer from {@code min} to {@code max}, the simplest first. */
  public int[] within(int min, int max) {
    if ((long) max - min < RandomChoices.PALETTE_SIZE) {
      return IntStream.rangeClosed(min, max).toArray();
    }
    int[] clamped = values.stream().map(v -> Math.max(min, Math.min(max, v))).distinct().toArray();
    if (clamped.length >= FEWEST) {
      return clamped;
    }
    int from = Math.min(clamped[0], max - FEWEST);
    return IntStream.rangeClosed(from, from + FEWEST).toArray();
  }
}
