package dev.csp.flatzinc.parse;

import dev.csp.model.Domain;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A set of 64-bit integers: an interval, or listed values. */
public final class IntSet implements Expr {
  static final IntSet ALL = range(Long.MIN_VALUE, Long.MAX_VALUE);
  public static final IntSet BOOLEAN = range(0, 1);

  /** The values that a variable of a model can take. */
  public static final IntSet SUPPORTED = range(Domain.MIN_VALUE, Domain.MAX_VALUE);

  public final long min;
  public final long max;

  /** Ascending, or null if there are no gaps. */
  private final long @Nullable [] listed;

  private IntSet(long min, long max, long @Nullable [] listed) {
    this.min = min;
    this.max = max;
    this.listed = listed;
  }

  public static IntSet range(long min, long max) {
    return min > max ? new IntSet(1, 0, null) : new IntSet(min, max, null);
  }

  public static IntSet of(LongStream values) {
    long[] sorted = values.sorted().distinct().toArray();
    if (sorted.length == 0) {
      return range(1, 0);
    }
    long last = sorted[sorted.length - 1];
    return new IntSet(sorted[0], last, last - sorted[0] == sorted.length - 1 ? null : sorted);
  }

  /** Returns the values that a variable or a literal can take. */
  public static IntSet valuesOf(Expr scalar) {
    return scalar instanceof Expr.Literal it
        ? range(it.value(), it.value())
        : ((DeclaredVariable) scalar).values;
  }

  public boolean isEmpty() {
    return min > max;
  }

  public boolean contains(long value) {
    return value >= min
        && value <= max
        && (listed == null || Arrays.binarySearch(listed, value) >= 0);
  }

  public boolean isSupported() {
    return min >= Domain.MIN_VALUE && max <= Domain.MAX_VALUE;
  }

  /** Returns whether its values are small enough for the sums of a model. */
  public boolean isBounded() {
    return magnitude() <= ReaderLimits.MAX_WIDE_VALUE;
  }

  public boolean isInterval() {
    return listed == null;
  }

  public boolean containsAll(long low, long high) {
    return isInterval() && min <= low && high <= max;
  }

  /** Returns how far from zero a value can be. */
  public double magnitude() {
    return Math.max(Math.abs((double) min), Math.abs((double) max));
  }

  public LongStream values() {
    return listed == null ? LongStream.rangeClosed(min, max) : Arrays.stream(listed);
  }

  public IntSet intersect(IntSet other) {
    if (other.listed == null && other.min <= min && other.max >= max) {
      return this;
    }
    if (listed != null) {
      return of(Arrays.stream(listed).filter(other::contains));
    }
    return other.listed != null
        ? other.intersect(this)
        : range(/* min= */ Math.max(min, other.min), /* max= */ Math.min(max, other.max));
  }

  /** Returns the supported values. */
  public Domain toDomain() {
    IntSet kept = intersect(SUPPORTED);
    return kept.listed == null
        ? Domain.range((int) kept.min, (int) kept.max)
        : Domain.of(Arrays.stream(kept.listed).mapToInt(value -> (int) value).toArray());
  }

  @Override
  public String kind() {
    return "a set";
  }
}
