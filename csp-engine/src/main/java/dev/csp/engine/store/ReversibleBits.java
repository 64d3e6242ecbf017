package dev.csp.engine.store;

/** A set of positions that starts full. Its cells are allocated at the first removal. */
final class ReversibleBits {
  private static final int UNALLOCATED = -1;

  private final Trail trail;
  private final int size;
  private int firstCell = UNALLOCATED;

  ReversibleBits(Trail trail, int size) {
    this.trail = trail;
    this.size = size;
  }

  private long word(int index) {
    return firstCell == UNALLOCATED ? -1 : trail.get(firstCell + index);
  }

  private int cellOf(int position) {
    if (firstCell == UNALLOCATED) {
      firstCell = trail.allocate((size + 63) >> 6, -1);
    }
    return firstCell + (position >> 6);
  }

  boolean has(int position) {
    return (word(position >> 6) & (1L << position)) != 0;
  }

  void remove(int position) {
    int cell = cellOf(position);
    trail.set(cell, trail.get(cell) & ~(1L << position));
  }

  /** Removes a position at every level. */
  void removeForGood(int position) {
    int cell = cellOf(position);
    trail.cells[cell] &= ~(1L << position);
  }

  /** Returns the first member from {@code position} upwards, which must exist. */
  int ceiling(int position) {
    int index = position >> 6;
    long word = word(index) & (-1L << position);
    while (word == 0) {
      word = word(++index);
    }
    return (index << 6) + Bits.lowest(word);
  }

  /** Returns the first member from {@code position} downwards, which must exist. */
  int floor(int position) {
    int index = position >> 6;
    long word = word(index) & ~(-2L << position);
    while (word == 0) {
      word = word(--index);
    }
    return (index << 6) + Bits.highest(word);
  }

  /** Returns the members from {@code low} to {@code high}, at most 63 apart, as bits from 0 up. */
  long slice(int low, int high) {
    long upper = high >> 6 == low >> 6 ? 0 : word(high >> 6) << -low;
    return (word(low >> 6) >>> low | upper) & Bits.upTo(high - low);
  }

  /** Returns the number of members from {@code low} to {@code high} inclusive. */
  int count(int low, int high) {
    if (low > high) {
      return 0;
    }
    int count = 0;
    long mask = -1L << low;
    for (int index = low >> 6; index < high >> 6; index++) {
      count += Long.bitCount(word(index) & mask);
      mask = -1;
    }
    return count + Long.bitCount(word(high >> 6) & mask & ~(-2L << high));
  }
}
