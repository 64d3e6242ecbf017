package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of integers. Its memory follows the number of runs of consecutive values, so an
 * interval of a billion is as small as one value.
 */
@CheckReturnValue
public final class Domain {
  /** The largest value of any variable. It leaves room for "one more" in an {@code int}. */
  public static final int MAX_VALUE = Integer.MAX_VALUE - 1;

  /** The smallest value of any variable. */
  public static final int MIN_VALUE = -MAX_VALUE;

  private final int[] runStarts;
  private final int[] runEnds;
  private final int min;
  private final int max;

  /** How many values precede each run, then the size. */
  private final long[] valuesBefore;

  private Domain(int[] runStarts, int[] runEnds) {
    this.runStarts = runStarts;
    this.runEnds = runEnds;
    this.min = runStarts.length == 0 ? 1 : runStarts[0];
    this.max = runStarts.length == 0 ? 0 : runEnds[runEnds.length - 1];
    this.valuesBefore = new long[runStarts.length + 1];
    for (int run = 0; run < runStarts.length; run++) {
      valuesBefore[run + 1] = valuesBefore[run] + runEnds[run] - runStarts[run] + 1;
    }
  }

  /** Returns the values from {@code min} to {@code max} inclusive: none if {@code min > max}. */
  public static Domain range(int min, int max) {
    return min > max ? of() : new Domain(new int[] {checked(min)}, new int[] {checked(max)});
  }

  /** Returns the given values, which may come in any order and may repeat. */
  public static Domain of(int... values) {
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    int[] starts = new int[sorted.length];
    int[] ends = new int[sorted.length];
    int runs = 0;
    for (int value : sorted) {
      if (runs == 0 || value > ends[runs - 1] + 1) {
        starts[runs++] = value;
      }
      ends[runs - 1] = checked(value);
    }
    return new Domain(Arrays.copyOf(starts, runs), Arrays.copyOf(ends, runs));
  }

  /** Returns the given values, which may come in any order and may repeat. */
  public static Domain copyOf(Collection<Integer> values) {
    return of(values.stream().mapToInt(Integer::intValue).toArray());
  }

  private static int checked(int value) {
    checkArgument(
        value >= MIN_VALUE && value <= MAX_VALUE,
        "%s is out of range: values run from Domain.MIN_VALUE to Domain.MAX_VALUE (%s)",
        value,
        MAX_VALUE);
    return value;
  }

  /** Returns this domain less the given values. */
  public Domain without(int... values) {
    int[] holes = IntStream.of(values).filter(this::contains).sorted().distinct().toArray();
    int[] starts = new int[runStarts.length + holes.length];
    int[] ends = new int[starts.length];
    int runs = 0;
    int hole = 0;
    for (int run = 0; run < runStarts.length; run++) {
      for (int start = runStarts[run]; start <= runEnds[run]; ) {
        boolean cut = hole < holes.length && holes[hole] <= runEnds[run];
        int end = cut ? holes[hole++] - 1 : runEnds[run];
        if (start <= end) {
          starts[runs] = start;
          ends[runs++] = end;
        }
        start = cut ? end + 2 : end + 1;
      }
    }
    return new Domain(Arrays.copyOf(starts, runs), Arrays.copyOf(ends, runs));
  }

  /** Returns the values of this domain from {@code low} to {@code high} inclusive. */
  public Domain between(int low, int high) {
    long from = countBelow(low);
    long to = countBelow(high + 1L);
    if (from >= to) {
      return of();
    }
    int first = lastRunStartingBy(valueAt(from));
    int last = lastRunStartingBy(high);
    int[] starts = Arrays.copyOfRange(runStarts, first, last + 1);
    int[] ends = Arrays.copyOfRange(runEnds, first, last + 1);
    starts[0] = valueAt(from);
    ends[last - first] = valueAt(to - 1);
    return new Domain(starts, ends);
  }

  /** Returns every value from {@link #MIN_VALUE} to {@link #MAX_VALUE} that this domain lacks. */
  public Domain complement() {
    int runs = runStarts.length;
    int[] starts =
        IntStream.rangeClosed(0, runs)
            .map(gap -> gap == 0 ? MIN_VALUE : runEnds[gap - 1] + 1)
            .toArray();
    int[] ends =
        IntStream.rangeClosed(0, runs)
            .map(gap -> gap == runs ? MAX_VALUE : runStarts[gap] - 1)
            .toArray();
    int from = starts[0] > ends[0] ? 1 : 0;
    int to = starts[runs] > ends[runs] ? runs : runs + 1;
    return new Domain(Arrays.copyOfRange(starts, from, to), Arrays.copyOfRange(ends, from, to));
  }

  /** Returns the number of values. */
  public long size() {
    return valuesBefore[runStarts.length];
  }

  /** Returns whether there are no values. */
  public boolean isEmpty() {
    return min > max;
  }

  /** Returns whether every value between the smallest and the largest is present. */
  public boolean isInterval() {
    return runStarts.length <= 1;
  }

  /** Returns the smallest value of a domain that is not empty. */
  public int min() {
    checkState(!isEmpty(), "An empty domain has no smallest value");
    return min;
  }

  /** Returns the largest value of a domain that is not empty. */
  public int max() {
    checkState(!isEmpty(), "An empty domain has no largest value");
    return max;
  }

  /** Returns whether {@code value} is present. */
  public boolean contains(long value) {
    return value >= min
        && value <= max
        && (isInterval() || value <= runEnds[lastRunStartingBy(value)]);
  }

  /** Returns how many values are smaller than {@code value}, which need not be present. */
  public long countBelow(long value) {
    int run = lastRunStartingBy(value);
    if (run < 0) {
      return 0;
    }
    return value > runEnds[run]
        ? valuesBefore[run + 1]
        : valuesBefore[run] + value - runStarts[run];
  }

  /** Returns the value at {@code position} in ascending order, counting from 0. */
  public int valueAt(long position) {
    Objects.checkIndex(position, size());
    int found = Arrays.binarySearch(valuesBefore, position);
    int run = found >= 0 ? found : -found - 2;
    return (int) (runStarts[run] + position - valuesBefore[run]);
  }

  /** Returns the values in ascending order. */
  public IntStream stream() {
    return IntStream.range(0, runStarts.length)
        .flatMap(run -> IntStream.rangeClosed(runStarts[run], runEnds[run]));
  }

  private int lastRunStartingBy(long value) {
    if (value < MIN_VALUE) {
      return -1;
    }
    int found = Arrays.binarySearch(runStarts, (int) Math.min(value, MAX_VALUE));
    return found >= 0 ? found : -found - 2;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Domain that
        && Arrays.equals(runStarts, that.runStarts)
        && Arrays.equals(runEnds, that.runEnds);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(runStarts) + Arrays.hashCode(runEnds);
  }

  /** Returns the values as in {@code {1..4, 7, 8}}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int run = 0; run < runStarts.length; run++) {
      int start = runStarts[run];
      int end = runEnds[run];
      text.add(start == end ? "" + start : start + (end == start + 1 ? ", " : "..") + end);
    }
    return text.toString();
  }
}
