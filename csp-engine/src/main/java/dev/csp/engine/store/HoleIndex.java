package dev.csp.engine.store;

import java.util.Arrays;

/** Finds the log entry that took a value from inside a wide domain, by hashing both. */
final class HoleIndex {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Store store;

  // Each bucket is a chain of entries, newest first.
  private final int[] buckets;
  private final int[] earlierInBucket;

  /** Starts empty, with room for a log of {@code capacity} entries, which is at least 1. */
  HoleIndex(Store store, int capacity) {
    this.store = store;
    this.buckets = new int[Integer.highestOneBit(capacity)];
    this.earlierInBucket = new int[capacity];
    Arrays.fill(buckets, History.ROOT);
  }

  void add(int entry) {
    int bucket = bucketOf(store.loggedCells[entry], store.holeAt(entry));
    earlierInBucket[entry] = buckets[bucket];
    buckets[bucket] = entry;
  }

  void removeNewest(int entry) {
    buckets[bucketOf(store.loggedCells[entry], store.holeAt(entry))] = earlierInBucket[entry];
  }

  /** Returns the entry that took {@code value} from {@code x}, or {@link History#ROOT}. */
  int find(int x, int value) {
    int entry = buckets[bucketOf(x, value)];
    while (entry != History.ROOT
        && (store.loggedCells[entry] != x || store.holeAt(entry) != value)) {
      entry = earlierInBucket[entry];
    }
    return entry;
  }

  private int bucketOf(int x, int value) {
    long mixed = (((long) x << 32) + value) * GOLDEN_RATIO;
    return (int) (((mixed >>> 32) * buckets.length) >>> 32);
  }
}
