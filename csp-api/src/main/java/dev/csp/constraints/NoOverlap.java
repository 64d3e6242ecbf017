package dev.csp.constraints;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** No two tasks are under way at once. The terms are the starts, then the durations. */
public final class NoOverlap extends Global {
  private final List<Task> tasks;

  NoOverlap(List<Task> tasks) {
    super(Terms.startsThenDurations(tasks));
    this.tasks = List.copyOf(tasks);
  }

  /** Returns the tasks. */
  public List<Task> tasks() {
    return tasks;
  }

  @Override
  boolean holds(long[] values) {
    int n = tasks.size();
    List<Integer> byStart =
        IntStream.range(0, n)
            .filter(i -> values[n + i] != 0)
            .boxed()
            .sorted(Comparator.comparingLong(i -> values[i]))
            .toList();
    long freeFrom = Long.MIN_VALUE;
    for (int i : byStart) {
      if (values[n + i] < 0 || values[i] < freeFrom) {
        return false;
      }
      freeFrom = values[i] + values[n + i];
    }
    return true;
  }

  @Override
  public String toString() {
    return Terms.call("noOverlap", tasks);
  }
}
