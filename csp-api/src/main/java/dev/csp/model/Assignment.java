package dev.csp.model;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Map;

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
  default boolean isKnownTrue(Constraint constraint) {
    return areAssigned(constraint.scope()) && isTrue(constraint);
  }

  /** Returns the value of {@code term} as the user knows it, or "?" if it has none here. */
  default String label(Term<?> term) {
    IntExpr number = term.encoded();
    long value = areAssigned(number.variables()) ? number.evaluate(this) : IntExpr.UNDEFINED;
    return value == IntExpr.UNDEFINED ? "?" : number.label(value);
  }

  /** Returns the value of each of {@code terms}, in the same order. */
  default <T> List<T> values(List<? extends Term<T>> terms) {
    return terms.stream().map(this::valueOf).collect(ImmutableList.toImmutableList());
  }

  /** Returns the value of each of {@code cells}, in its place. */
  default <T> Grid<T> values(Grid<? extends Term<T>> cells) {
    return cells.map(this::valueOf);
  }

  /** Returns the value of each key's variable, in the order of the keys. */
  default <K, T> Map<K, T> values(Keyed<K, ? extends Term<T>> variables) {
    return Maps.toMap(variables.keys(), key -> valueOf(variables.of(key)));
  }

  @SuppressWarnings("unchecked") // The only other terms are expressions, whose T is Integer.
  private <T> T valueOf(Term<T> term) {
    return term instanceof Var<T> variable
        ? value(variable)
        : (T) (Integer) Ints.checkedCast(value(term.encoded()));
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
