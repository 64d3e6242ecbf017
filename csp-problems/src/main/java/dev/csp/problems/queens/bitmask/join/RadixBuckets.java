package dev.csp.problems.queens.bitmask.join;

import dev.csp.problems.queens.bitmask.half.WordList;
import java.util.Arrays;

/** Words sorted by their highest few bits, their key. */
final class RadixBuckets {
  static final int MAX_KEY_BITS = 14;

  final long[] words;

  /** Where the words with each key start; those with the next key start where they end. */
  final int[] starts = new int[(1 << MAX_KEY_BITS) + 2];

  RadixBuckets(int capacity) {
    words = new long[capacity];
  }

  /** Replaces the contents, by a counting sort on the bits from {@code keyShift} up. */
  void fill(WordList source, int keyShift, int keyBits) {
    long[] unsorted = source.array;
    int size = source.size;
    int keys = 1 << keyBits;
    Arrays.fill(starts, 0, keys + 2, 0);
    for (int i = 0; i < size; i++) {
      starts[(int) (unsorted[i] >>> keyShift) + 2]++;
    }
    for (int key = 0; key < keys; key++) {
      starts[key + 2] += starts[key + 1];
    }
    for (int i = 0; i < size; i++) {
      long word = unsorted[i];
      words[starts[(int) (word >>> keyShift) + 1]++] = word;
    }
  }
}
