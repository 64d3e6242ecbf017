package dev.csp.constraints;

import static dev.csp.constraints.Constraints.ANY;

import com.google.common.base.Suppliers;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.primitives.ImmutableIntArray;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A table's tuples. Tables with equal tuples share one instance, and so one index. */
final class Rows {
  private static final Interner<Rows> SHARED = Interners.newWeakInterner();

  private final int count;
  private final int width;
  private final ImmutableIntArray cells;
  private final int hash;
  private final Supplier<Index> index = Suppliers.memoize(this::buildIndex);

  /** The rows, and each set of positions at which some row has its wildcards. */
  private record Index(Set<ImmutableIntArray> rows, Set<BitSet> patterns) {}

  private Rows(int count, int width, ImmutableIntArray cells) {
    this.count = count;
    this.width = width;
    this.cells = cells;
    this.hash = cells.hashCode();
  }

  static Rows of(int count, int width, ImmutableIntArray cells) {
    return SHARED.intern(new Rows(count, width, cells));
  }

  int count() {
    return count;
  }

  ImmutableIntArray row(int number) {
    return cells.subArray(number * width, (number + 1) * width);
  }

  private Index buildIndex() {
    Index built = new Index(new HashSet<>(), new HashSet<>());
    for (int number = 0; number < count; number++) {
      ImmutableIntArray row = row(number);
      BitSet pattern = new BitSet();
      for (int i = 0; i < width; i++) {
        pattern.set(i, row.get(i) == ANY);
      }
      built.rows.add(row);
      built.patterns.add(pattern);
    }
    return built;
  }

  boolean match(long[] values) {
    Index known = index.get();
    for (BitSet pattern : known.patterns) {
      ImmutableIntArray.Builder row = ImmutableIntArray.builder(width);
      for (int i = 0; i < width; i++) {
        // Only a wildcard matches a value beyond an int.
        row.add(pattern.get(i) || values[i] != (int) values[i] ? ANY : (int) values[i]);
      }
      if (known.rows.contains(row.build())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rows that
        && count == that.count
        && width == that.width
        && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
