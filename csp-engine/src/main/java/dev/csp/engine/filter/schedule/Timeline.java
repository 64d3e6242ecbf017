package dev.csp.engine.filter.schedule;

import dev.csp.engine.store.Store;

/**
 * The bounds of some tasks as they were last read. Each task counts for its least duration, which
 * may be 0. On a mirrored timeline time runs backwards, so that one rule can prune both ends.
 */
final class Timeline {
  final int size;
  final long[] earliestStart;
  final long[] latestStart;
  final long[] earliestEnd;
  final long[] latestEnd;
  final long[] length;

  private final int[] starts;
  private final int[] durations;
  private final boolean mirrored;

  Timeline(int[] starts, int[] durations, boolean mirrored) {
    this.starts = starts;
    this.durations = durations;
    this.mirrored = mirrored;
    this.size = starts.length;
    this.earliestStart = new long[size];
    this.latestStart = new long[size];
    this.earliestEnd = new long[size];
    this.latestEnd = new long[size];
    this.length = new long[size];
  }

  void read(Store store) {
    for (int task = 0; task < size; task++) {
      long duration = Math.max(0, store.min(durations[task]));
      long min = store.min(starts[task]);
      long max = store.max(starts[task]);
      length[task] = duration;
      earliestStart[task] = mirrored ? -max - duration : min;
      latestStart[task] = mirrored ? -min - duration : max;
      earliestEnd[task] = earliestStart[task] + duration;
      latestEnd[task] = latestStart[task] + duration;
    }
  }

  /** Returns the length of the stretch that a task covers wherever it starts. */
  long compulsoryLength(int task) {
    return Math.max(0, earliestEnd[task] - latestStart[task]);
  }

  boolean startFrom(Store store, int task, long time) {
    return mirrored
        ? store.atMost(starts[task], -time - length[task])
        : store.atLeast(starts[task], time);
  }

  boolean endBy(Store store, int task, long time) {
    return mirrored
        ? store.atLeast(starts[task], -time)
        : store.atMost(starts[task], time - length[task]);
  }
}
