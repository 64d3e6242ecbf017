package dev.csp.engine.filter.distinct;

import java.util.Arrays;

/** A hash table from values to the terms that they are matched with. It never allocates. */
final class ValueOwners {
  static final int NOBODY = -1;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final long[] values;
  private final int[] terms;
  private final int shift;
  private final int[] usedSlots;
  private int used;

  /** Makes room for {@code capacity} values. */
  ValueOwners(int capacity) {
    int slots = 4 * Integer.highestOneBit(capacity + 1);
    this.values = new long[slots];
    this.terms = new int[slots];
    this.shift = Long.SIZE - Integer.numberOfTrailingZeros(slots);
    this.usedSlots = new int[capacity];
    Arrays.fill(terms, NOBODY);
  }

  void clear() {
    while (used > 0) {
      terms[usedSlots[--used]] = NOBODY;
    }
  }

  /** Returns the owner of {@code value}, or {@link #NOBODY}. */
  int of(long value) {
    return terms[slotOf(value)];
  }

  void put(long value, int term) {
    int slot = slotOf(value);
    if (terms[slot] == NOBODY) {
      usedSlots[used++] = slot;
      values[slot] = value;
    }
    terms[slot] = term;
  }

  private int slotOf(long value) {
    int slot = (int) ((value * GOLDEN_RATIO) >>> shift);
    while (terms[slot] != NOBODY && values[slot] != value) {
      slot = (slot + 1) & (terms.length - 1);
    }
    return slot;
  }
}
