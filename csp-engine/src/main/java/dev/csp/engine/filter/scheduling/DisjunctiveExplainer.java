package dev.csp.engine.filter.scheduling;

import dev.csp.engine.reason.Reason;

/**
 * Explains why tasks cannot take turns: either a window holds too much work, or the tasks that must
 * come before one of them cannot be done by its latest start.
 */
final class DisjunctiveExplainer {
  private static final long NOTHING = Long.MIN_VALUE;

  private final Timeline tasks;
  private final SortedTasks byEarliestStart;
  private final SortedTasks byLatestEnd;
  private final boolean[] chosen;

  DisjunctiveExplainer(Timeline tasks) {
    this.tasks = tasks;
    this.byEarliestStart = new SortedTasks(tasks.earliestStart);
    this.byLatestEnd = new SortedTasks(tasks.latestEnd);
    this.chosen = new boolean[tasks.size];
  }

  boolean explain(Reason reason) {
    tasks.read(reason);
    byEarliestStart.sort();
    byLatestEnd.sort();
    for (int task = 0; task < tasks.size; task++) {
      if (tasks.isSuspect(reason, task) && explainDetectable(reason, task)) {
        return true;
      }
    }
    if (explainOverload(reason)) {
      return true;
    }
    for (int task = 0; task < tasks.size; task++) {
      if (tasks.isSuspect(reason, task) && explainEdge(reason, task)) {
        return true;
      }
    }
    return false;
  }

  /** The predecessors are those that would have to start before {@code task} could end. */
  private boolean explainDetectable(Reason reason, int task) {
    for (int other = 0; other < tasks.size; other++) {
      chosen[other] = other != task && tasks.latestStart[other] < tasks.earliestEnd[task];
    }
    long from = keepThoseFinishingAfter(reason, tasks.latestStart[task]);
    if (from == NOTHING) {
      return false;
    }
    long lastStart = Long.MIN_VALUE;
    for (int other = 0; other < tasks.size; other++) {
      lastStart = chosen[other] ? Math.max(lastStart, tasks.latestStart[other]) : lastStart;
    }
    for (int other = 0; other < tasks.size; other++) {
      if (chosen[other]) {
        tasks.citeStartBetween(reason, other, from, lastStart);
      }
    }
    tasks.citeStartBetween(
        reason, task, lastStart + 1 - tasks.length[task], tasks.latestStart[task]);
    return true;
  }

  private boolean explainOverload(Reason reason) {
    for (int rank = 0; rank < tasks.size; rank++) {
      long deadline = byLatestEnd.time(rank);
      chooseDueBy(deadline, -1);
      long from = keepThoseFinishingAfter(reason, deadline);
      if (from != NOTHING) {
        citeChosen(reason, from, deadline);
        return true;
      }
    }
    return false;
  }

  /** The predecessors are those due by a deadline that {@code task} cannot also meet. */
  private boolean explainEdge(Reason reason, int task) {
    for (int rank = 0; rank < tasks.size; rank++) {
      long deadline = byLatestEnd.time(rank);
      chooseDueBy(deadline, task);
      if (keepThoseFinishingAfter(reason, tasks.latestStart[task]) == NOTHING) {
        continue;
      }
      chooseDueBy(deadline, task);
      chosen[task] = true;
      long window = keepThoseFinishingAfter(reason, deadline);
      if (window != NOTHING && chosen[task]) {
        chosen[task] = false;
        citeChosen(reason, window, deadline);
        tasks.citeStartBetween(reason, task, window, tasks.latestStart[task]);
        chooseDueBy(deadline, task);
        citeChosen(reason, keepThoseFinishingAfter(reason, tasks.latestStart[task]), deadline);
        return true;
      }
    }
    return false;
  }

  private void chooseDueBy(long deadline, int except) {
    for (int task = 0; task < tasks.size; task++) {
      chosen[task] = task != except && tasks.latestEnd[task] <= deadline;
    }
  }

  /**
   * Narrows the chosen tasks to the last few that cannot all be done by {@code time}. Returns the
   * earliest release for which that would still be so, or {@link #NOTHING}.
   */
  private long keepThoseFinishingAfter(Reason reason, long time) {
    reason.spend(tasks.size);
    long work = 0;
    long release = NOTHING;
    for (int rank = tasks.size - 1; rank >= 0; rank--) {
      int task = byEarliestStart.task(rank);
      chosen[task] &= release == NOTHING && tasks.length[task] > 0;
      if (chosen[task]) {
        work += tasks.length[task];
        release = tasks.earliestStart[task] + work > time ? time + 1 - work : NOTHING;
      }
    }
    return release;
  }

  private void citeChosen(Reason reason, long from, long deadline) {
    for (int task = 0; task < tasks.size; task++) {
      if (chosen[task]) {
        tasks.citeStartBetween(reason, task, from, deadline - tasks.length[task]);
      }
    }
  }
}
