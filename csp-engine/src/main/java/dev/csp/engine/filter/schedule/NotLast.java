package dev.csp.engine.filter.schedule;

import dev.csp.engine.store.Store;

/**
 * For tasks that do not overlap: one that cannot wait for all of a set ends before the last of them
 * starts. Mirrored, it is the not-first rule.
 */
public final class NotLast extends TurnFilter {
  private final WorkTree rivals = new WorkTree(tasks);
  private final TaskOrder byLatestEnd = new TaskOrder(tasks.latestEnd);
  private final TaskOrder byLatestStart = new TaskOrder(tasks.latestStart);

  public NotLast(int[] starts, int[] durations, boolean mirrored) {
    super(starts, durations, mirrored);
  }

  @Override
  boolean prune(Store store) {
    rivals.clear();
    byLatestEnd.sort();
    byLatestStart.sort();
    int next = 0;
    int last = -1;
    int lastButOne = -1;
    for (int rank = 0; rank < tasks.size; rank++) {
      int task = byLatestEnd.task(rank);
      while (byLatestStart.time(next) < tasks.latestEnd[task]) {
        int other = byLatestStart.task(next++);
        if (tasks.length[other] > 0) {
          rivals.add(other, tasks.earliestStart[other], tasks.length[other]);
          lastButOne = last;
          last = other;
        }
      }
      if (tasks.length[task] > 0
          && rivals.finishWithout(task) > tasks.latestStart[task]
          && !tasks.endBy(store, task, tasks.latestStart[last == task ? lastButOne : last])) {
        return false;
      }
    }
    return true;
  }
}
