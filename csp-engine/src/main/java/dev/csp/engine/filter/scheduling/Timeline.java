package dev.csp.engine.filter.scheduling;

import dev.csp.engine.reason.Past;
import dev.csp.engine.reason.Reason;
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
      place(task, store.min(starts[task]), store.max(starts[task]), store.min(durations[task]));
    }
  }

  void read(Past past) {
    for (int task = 0; task < size; task++) {
      place(task, past.min(starts[task]), past.max(starts[task]), past.min(durations[task]));
    }
  }

  private void place(int task, long min, long max, long leastDuration) {
    long duration = Math.max(0, leastDuration);
    length[task] = duration;
    earliestStart[task] = mirrored ? -max - duration : min;
    latestStart[task] = mirrored ? -min - duration : max;
    earliestEnd[task] = earliestStart[task] + duration;
    latestEnd[task] = latestStart[task] + duration;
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

  /** Returns whether it is worth asking if this is the task for which there is no room. */
  boolean isSuspect(Past past, int task) {
    int pivot = past.pivot();
    return length[task] > 0
        && (pivot == Past.NO_PIVOT || pivot == starts[task] || pivot == durations[task]);
  }

  /** Cites the task's length, and that it starts from {@code earliest} to {@code latest}. */
  void citeStartBetween(Reason reason, int task, long earliest, long latest) {
    citeLength(reason, task);
    reason.citeAtLeast(starts[task], mirrored ? -latest - length[task] : earliest);
    reason.citeAtMost(starts[task], mirrored ? -earliest - length[task] : latest);
  }

  void citeLength(Reason reason, int task) {
    reason.citeAtLeast(durations[task], length[task]);
  }
}
