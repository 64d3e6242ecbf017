package dev.csp.constraints;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.stream.IntStream;

/** No two terms are equal. */
public final class AllDifferent implements Constraint {
  private final ImmutableList<IntExpr> terms;
  private final ImmutableList<IntVar> scope;

  AllDifferent(ImmutableList<IntExpr> terms) {
    this.terms = terms;
    this.scope = Terms.variables(terms);
  }

  /** Returns the terms that must differ. */
  public List<IntExpr> terms() {
    return terms;
  }

  @Override
  public List<IntVar> scope() {
    return scope;
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return areDistinct(terms, values);
  }

  /** Returns whether two of the terms that already have values are equal. */
  @Override
  public boolean isBrokenBy(Assignment partial) {
    return !areDistinct(
        terms.stream().filter(term -> partial.areAssigned(term.variables())).toList(), partial);
  }

  private static boolean areDistinct(List<IntExpr> terms, Assignment assignment) {
    // Values that differ in their last six bits differ, which settles most small puzzles.
    long lastBits = 0;
    for (int i = 0; i < terms.size(); i++) {
      lastBits |= 1L << terms.get(i).evaluate(assignment);
    }
    if (Long.bitCount(lastBits) == terms.size()) {
      return true;
    }
    long[] values = terms.stream().mapToLong(term -> term.evaluate(assignment)).sorted().toArray();
    return IntStream.range(1, values.length).noneMatch(i -> values[i] == values[i - 1]);
  }

  @Override
  public String toString() {
    return Terms.call("allDifferent", terms);
  }
}
