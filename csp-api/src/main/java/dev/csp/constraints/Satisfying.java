package dev.csp.constraints;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.function.Predicate;

/** A constraint whose test is a lambda. */
record Satisfying(List<IntVar> scope, Predicate<Assignment> test) implements Constraint {
  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return test.test(values);
  }

  @Override
  public String toString() {
    return Terms.call("satisfying", scope);
  }
}
