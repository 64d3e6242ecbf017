package dev.csp.constraints;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.List;

/** A built-in constraint over a list of terms. It does not hold where any of them is undefined. */
public abstract class Global implements Constraint {
  private final ImmutableList<IntExpr> terms;
  private final ImmutableList<IntVar> scope;

  Global(List<? extends IntExpr> terms) {
    this.terms = ImmutableList.copyOf(terms);
    this.scope = Terms.variables(terms);
  }

  /** Returns all its terms, in the order that the subclass describes. */
  public final List<IntExpr> terms() {
    return terms;
  }

  @Override
  public final List<IntVar> scope() {
    return scope;
  }

  @Override
  public final boolean isSatisfiedBy(Assignment assignment) {
    long[] values = new long[terms.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = terms.get(i).evaluate(assignment);
      if (values[i] == IntExpr.UNDEFINED) {
        return false;
      }
    }
    return holds(values);
  }

  /** Returns whether it holds when the terms take {@code values}, which may be overwritten. */
  abstract boolean holds(long[] values);

  /** Returns the values of the terms whose variables are all assigned. */
  final long[] knownValues(Assignment partial) {
    return terms.stream()
        .filter(term -> partial.areAssigned(term.variables()))
        .mapToLong(term -> term.evaluate(partial))
        .toArray();
  }
}
