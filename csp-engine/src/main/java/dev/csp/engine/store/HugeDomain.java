package dev.csp.engine.store;

import dev.csp.model.Domain;
import java.util.Arrays;

/** Too many values for a bit each: the first domain, less a sorted list of those removed. */
final class HugeDomain extends WideDomain {
  private static final int[] NONE = {};

  private final Domain values;

  /** Backtracking restores only this count; the lists catch up when they are next used. */
  private final int removedCountCell;

  private int[] removedSorted = NONE;
  private int[] removedInOrder = NONE;
  private int listed;

  HugeDomain(Trail trail, int boundsCell, Domain domain) {
    super(trail, boundsCell, domain);
    this.values = domain;
    this.removedCountCell = trail.allocate(1, 0);
  }

  /** Returns the position of {@code value} among the removed, as a binary search does. */
  private int find(int value) {
    while (listed > trail.get(removedCountCell)) {
      int position = Arrays.binarySearch(removedSorted, 0, listed, removedInOrder[listed - 1]);
      listed--;
      System.arraycopy(removedSorted, position + 1, removedSorted, position, listed - position);
    }
    return Arrays.binarySearch(removedSorted, 0, listed, value);
  }

  private int removedBelow(int value) {
    int position = find(value);
    return position >= 0 ? position : -position - 1;
  }

  @Override
  boolean has(int value) {
    return values.contains(value) && find(value) < 0;
  }

  @Override
  int ceiling(int value) {
    long rank = values.countBelow(value);
    while (find(values.valueAt(rank)) >= 0) {
      rank++;
    }
    return values.valueAt(rank);
  }

  @Override
  int floor(int value) {
    long rank = values.countBelow(value + 1L) - 1;
    while (find(values.valueAt(rank)) >= 0) {
      rank--;
    }
    return values.valueAt(rank);
  }

  @Override
  long count(int low, int high) {
    long atFirst = values.countBelow(high + 1L) - values.countBelow(low);
    return atFirst - (removedBelow(high + 1) - removedBelow(low));
  }

  @Override
  void makeHole(int value) {
    int position = removedBelow(value);
    if (listed == removedSorted.length) {
      removedSorted = Arrays.copyOf(removedSorted, 2 * listed + 4);
      removedInOrder = Arrays.copyOf(removedInOrder, removedSorted.length);
    }
    System.arraycopy(removedSorted, position, removedSorted, position + 1, listed - position);
    removedSorted[position] = value;
    removedInOrder[listed++] = value;
    trail.set(removedCountCell, listed);
  }
}
