package dev.csp.engine.filter.scheduling;

import com.google.common.math.IntMath;
import java.util.Arrays;

/**
 * A set of tasks, which tells how soon they can all be done: the greatest, over its members, of the
 * release of one plus the work of all that are released no sooner. This is Vilím's Θ-tree, whose
 * leaves are the tasks in order of earliest start.
 */
class ThetaTree {
  /** The finish of no tasks. Adding work to it leaves it below any real time. */
  static final long NEVER = Long.MIN_VALUE / 2;

  static final int ROOT = 1;

  final int firstLeaf;
  final int[] leafOf;
  final long[] work;
  final long[] finish;
  final SortedTasks byEarliestStart;

  ThetaTree(Timeline tasks) {
    this.firstLeaf = IntMath.ceilingPowerOfTwo(Math.max(1, tasks.size));
    this.leafOf = new int[tasks.size];
    this.work = new long[2 * firstLeaf];
    this.finish = new long[2 * firstLeaf];
    this.byEarliestStart = new SortedTasks(tasks.earliestStart);
  }

  /** Empties the set, and catches up with the timeline. */
  final void clear() {
    byEarliestStart.sort();
    for (int rank = 0; rank < leafOf.length; rank++) {
      leafOf[byEarliestStart.task(rank)] = firstLeaf + rank;
    }
    Arrays.fill(work, 0);
    Arrays.fill(finish, NEVER);
  }

  final void add(int task, long release, long amount) {
    int node = leafOf[task];
    work[node] = amount;
    finish[node] = release + amount;
    for (node >>= 1; node >= ROOT; node >>= 1) {
      combine(node);
    }
  }

  final void combine(int node) {
    int left = 2 * node;
    int right = left + 1;
    work[node] = work[left] + work[right];
    finish[node] = Math.max(finish[left] + work[right], finish[right]);
  }

  final long finish() {
    return finish[ROOT];
  }

  /** Returns the finish of the set less {@code task}, which need not be in it. */
  final long finishWithout(int task) {
    long done = NEVER;
    long total = 0;
    for (int node = leafOf[task]; node > ROOT; node >>= 1) {
      int sibling = node ^ 1;
      done =
          sibling > node
              ? Math.max(done + work[sibling], finish[sibling])
              : Math.max(finish[sibling] + total, done);
      total += work[sibling];
    }
    return done;
  }
}
