package dev.csp.engine.reason;

import java.util.Arrays;

/** A stack of true facts, each with the log entry that made it true. */
public final class FactList {
  private long[] facts = new long[64];
  private int[] times = new int[64];
  private int size;

  public void add(long fact, int time) {
    if (size == facts.length) {
      facts = Arrays.copyOf(facts, 2 * size);
      times = Arrays.copyOf(times, 2 * size);
    }
    facts[size] = fact;
    times[size++] = time;
  }

  /** Adds the facts of {@code other} from index {@code from} up to {@code to}. */
  public void addAll(FactList other, int from, int to) {
    for (int i = from; i < to; i++) {
      add(other.facts[i], other.times[i]);
    }
  }

  public int size() {
    return size;
  }

  public long fact(int index) {
    return facts[index];
  }

  public int time(int index) {
    return times[index];
  }

  /** Drops all but the first {@code count}. */
  public void truncate(int count) {
    size = count;
  }
}
