package dev.csp.constraints;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.Arrays;
import java.util.List;

/** No two terms are equal. */
public final class AllDifferent implements Constraint {
  /** Up to this many values, comparing every pair is quicker than sorting. */
  private static final int FEW = 16;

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
    long[] values = new long[terms.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = terms.get(i).evaluate(assignment);
    }
    int reach = values.length;
    if (values.length > FEW) {
      Arrays.sort(values);
      reach = 1;
    }
    for (int i = 1; i < values.length; i++) {
      for (int j = Math.max(0, i - reach); j < i; j++) {
        if (values[i] == values[j]) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return Terms.call("allDifferent", terms);
  }
}
