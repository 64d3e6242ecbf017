package dev.csp.constraints;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.csp.model.Assignment;
import dev.csp.model.IntExpr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** No two terms are equal. */
@CheckReturnValue
public final class AllDifferent extends Global {
  /** How hard full propagation works. The solutions are the same for each. */
  public enum Strength {
    /** A fixed term's value is removed from the others. */
    VALUE,
    /**
     * Also, each bound has support if the other terms are taken as intervals. A run costs two
     * sorts.
     */
    BOUNDS,
    /** Every remaining value has support. A run costs about one pass over the domains. */
    DOMAIN
  }

  private final @Nullable Strength strength;

  AllDifferent(List<IntExpr> terms, @Nullable Strength strength) {
    super(terms);
    this.strength = strength;
  }

  /** Returns the same constraint, pruned with at least this strength. */
  public AllDifferent withStrength(Strength wanted) {
    return new AllDifferent(terms(), requireNonNull(wanted));
  }

  /** Returns the strength that was asked for; otherwise the solver chooses. */
  public Optional<Strength> strength() {
    return Optional.ofNullable(strength);
  }

  @Override
  boolean holds(long[] values) {
    return areDistinct(values);
  }

  /** Returns whether two of the terms that already have values are equal. */
  @Override
  public boolean isBrokenBy(Assignment partial) {
    long[] known = knownValues(partial);
    return Terms.anyUndefined(known) || !areDistinct(known);
  }

  static boolean areDistinct(long[] values) {
    // Values that differ in their last six bits differ, which settles most small puzzles.
    long lastBits = 0;
    for (long value : values) {
      lastBits |= 1L << value;
    }
    if (Long.bitCount(lastBits) == values.length) {
      return true;
    }
    Arrays.sort(values);
    return IntStream.range(1, values.length).noneMatch(i -> values[i] == values[i - 1]);
  }

  @Override
  public String toString() {
    return Terms.call("allDifferent", terms());
  }
}
