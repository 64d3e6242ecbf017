package dev.csp.engine.learning;

import dev.csp.engine.reason.Facts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The watch lists for one kind of fact about one wide variable, in order of value. */
final class Thresholds {
  private int[] values = new int[4];
  private WatchList[] lists = new WatchList[4];
  private int size;

  WatchList listFor(long fact) {
    int value = Facts.key(fact);
    int index = indexFrom(value);
    if (index == size || values[index] != value) {
      if (size == values.length) {
        values = Arrays.copyOf(values, 2 * size);
        lists = Arrays.copyOf(lists, 2 * size);
      }
      System.arraycopy(values, index, values, index + 1, size - index);
      System.arraycopy(lists, index, lists, index + 1, size - index);
      values[index] = value;
      lists[index] = new WatchList(fact);
      size++;
    }
    return lists[index];
  }

  /** Returns the first list with a watcher and a value from {@code low} to {@code high}. */
  @Nullable WatchList firstBetween(int low, int high) {
    for (int index = indexFrom(low); index < size && values[index] <= high; index++) {
      if (lists[index].size > 0) {
        return lists[index];
      }
    }
    return null;
  }

  private int indexFrom(int value) {
    int found = Arrays.binarySearch(values, 0, size, value);
    return found >= 0 ? found : -found - 1;
  }

  void dropDeleted() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      lists[i].dropDeleted();
      if (lists[i].size > 0) {
        values[kept] = values[i];
        lists[kept++] = lists[i];
      }
    }
    Arrays.fill(lists, kept, size, null);
    size = kept;
  }
}
