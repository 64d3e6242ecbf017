package dev.csp.model;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * Values of variables: a solution, a {@link PartialAssignment}, or what a solver hands to a
 * constraint's test.
 */
@FunctionalInterface
public interface Assignment {
  /**
   * Returns the value of {@code variable}.
   *
   * @throws IllegalArgumentException if it has none here
   */
  int value(IntVar variable);

  /** Returns the value of {@code variable}. */
  default <T> T value(Var<T> variable) {
    return variable.decode(value(variable.encoded()));
  }

  /**
   * Returns the value of {@code expression}.
   *
   * @throws ArithmeticException if it is undefined here
   */
  default long value(IntExpr expression) {
    long value = expression.evaluate(this);
    if (value == IntExpr.UNDEFINED) {
      throw new ArithmeticException(
          expression + " is undefined: a divisor is 0 or an index is out of range");
    }
    return value;
  }

  /** Returns whether {@code constraint}, which may be a {@link BoolVar}, holds. */
  default boolean isTrue(Constraint constraint) {
    return constraint.isSatisfiedBy(this);
  }

  /** As {@link #isTrue}, but false while any variable of {@code constraint} has no value. */
  default boolean satisfies(Constraint constraint) {
    return areAssigned(constraint.scope()) && isTrue(constraint);
  }

  /** Returns the value of {@code term} as the user knows it, or "?" if it has none here. */
  default String label(Term<?> term) {
    IntExpr number = term.encoded();
    long value = areAssigned(number.variables()) ? number.evaluate(this) : IntExpr.UNDEFINED;
    return value == IntExpr.UNDEFINED ? "?" : number.label(value);
  }

  /** Returns the value of each variable, in the same order. */
  default List<Integer> values(List<? extends IntVar> variables) {
    return variables.stream().map(x -> value(x)).collect(ImmutableList.toImmutableList());
  }

  /** Returns whether {@code variable} has a value here. */
  default boolean isAssigned(IntVar variable) {
    return true;
  }

  /** Returns whether all of {@code variables} have values here. */
  default boolean areAssigned(List<? extends IntVar> variables) {
    return variables.stream().allMatch(this::isAssigned);
  }

  /** Returns the values that {@code variable} may still take. */
  default Domain candidates(IntVar variable) {
    return isAssigned(variable) ? Domain.of(value(variable)) : variable.domain();
  }
}
