package dev.csp.engine.filter.table;

import dev.csp.engine.store.Store;
import java.util.stream.IntStream;

/**
 * The rows of a table that the domains still permit: a reversible bit set that skips its empty
 * words. It shrinks by gathering sets of rows and then keeping or dropping them together.
 */
final class ReversibleSparseBitSet {
  static final int NO_SLOT = -1;

  private final Store store;
  private final int firstCell;
  private final int usedCountCell;

  /** The words that are not empty come first, so restoring their count restores the list. */
  private final int[] used;

  private final long[] gathered;

  ReversibleSparseBitSet(Store store, int rowCount) {
    int wordCount = (rowCount + 63) >> 6;
    this.store = store;
    this.firstCell = store.allocate(rowCount >> 6, -1);
    store.allocate(wordCount - (rowCount >> 6), ~(-1L << rowCount));
    this.usedCountCell = store.allocate(1, wordCount);
    this.used = IntStream.range(0, wordCount).toArray();
    this.gathered = new long[wordCount];
  }

  private int usedCount() {
    return (int) store.get(usedCountCell);
  }

  private long word(int index) {
    return store.get(firstCell + index);
  }

  boolean isEmpty() {
    return usedCount() == 0;
  }

  int size() {
    int size = 0;
    for (int i = usedCount() - 1; i >= 0; i--) {
      size += Long.bitCount(word(used[i]));
    }
    return size;
  }

  void startGathering() {
    for (int i = usedCount() - 1; i >= 0; i--) {
      gathered[used[i]] = 0;
    }
  }

  void gather(RowSet rows) {
    long[] bits = rows.bits;
    int[] words = rows.words;
    if (words == null) {
      store.meter().spend(usedCount());
      for (int i = usedCount() - 1; i >= 0; i--) {
        gathered[used[i]] |= bits[used[i]];
      }
    } else {
      store.meter().spend(words.length);
      for (int slot = 0; slot < words.length; slot++) {
        gathered[words[slot]] |= bits[slot];
      }
    }
  }

  void keepGathered() {
    intersect(0);
  }

  void dropGathered() {
    intersect(-1);
  }

  private void intersect(long flip) {
    int count = usedCount();
    for (int i = count - 1; i >= 0; i--) {
      int index = used[i];
      long before = word(index);
      long after = before & (gathered[index] ^ flip);
      if (after != before) {
        store.set(firstCell + index, after);
        if (after == 0) {
          used[i] = used[--count];
          used[count] = index;
        }
      }
    }
    if (count != usedCount()) {
      store.set(usedCountCell, count);
    }
  }

  /** Returns a slot of {@code rows} that has a live row, trying {@code guess} first. */
  int findSlot(RowSet rows, int guess) {
    long[] bits = rows.bits;
    if (guess < bits.length && (bits[guess] & word(rows.wordAt(guess))) != 0) {
      return guess;
    }
    int[] words = rows.words;
    if (words == null) {
      store.meter().spend(usedCount());
      for (int i = usedCount() - 1; i >= 0; i--) {
        if ((bits[used[i]] & word(used[i])) != 0) {
          return used[i];
        }
      }
    } else {
      store.meter().spend(1 + words.length);
      for (int slot = 0; slot < words.length; slot++) {
        if ((bits[slot] & word(words[slot])) != 0) {
          return slot;
        }
      }
    }
    return NO_SLOT;
  }

  /** Returns how many of {@code rows} are live. */
  int count(RowSet rows) {
    store.meter().spend(rows.bits.length);
    int count = 0;
    for (int slot = 0; slot < rows.bits.length; slot++) {
      count += Long.bitCount(rows.bits[slot] & word(rows.wordAt(slot)));
    }
    return count;
  }

  /** Writes those of {@code rows} that are live from {@code list[from]} on, and returns the end. */
  int list(RowSet rows, int[] list, int from) {
    store.meter().spend(rows.bits.length);
    int end = from;
    for (int slot = 0; slot < rows.bits.length; slot++) {
      int index = rows.wordAt(slot);
      for (long rest = rows.bits[slot] & word(index); rest != 0; rest &= rest - 1) {
        list[end++] = (index << 6) + Long.numberOfTrailingZeros(rest);
      }
    }
    return end;
  }
}
