package dev.csp.model;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.List;
import java.util.Optional;

/**
 * A condition on some variables: a scope and a test. That is all that a solver needs; a {@linkplain
 * #newPropagator propagator} only makes it faster.
 *
 * <pre>{@code
 * record Coprime(IntVar x, IntVar y) implements Constraint {
 *   public List<IntVar> scope() {
 *     return List.of(x, y);
 *   }
 *
 *   public boolean isSatisfiedBy(Assignment values) {
 *     return IntMath.gcd(values.value(x), values.value(y)) == 1;
 *   }
 * }
 * }</pre>
 *
 * <p>A constraint must be immutable, because solvers on several threads may share it.
 */
@CheckReturnValue
public interface Constraint {
  /** Returns every variable that the test reads. A variable may appear more than once. */
  List<IntVar> scope();

  /** Returns whether the constraint holds. Every variable of the scope has a value. */
  boolean isSatisfiedBy(Assignment values);

  /**
   * Returns whether the values given so far already break the constraint. By default that is known
   * only once the whole scope is assigned.
   */
  default boolean isBrokenBy(Assignment partial) {
    return partial.areAssigned(scope()) && !isSatisfiedBy(partial);
  }

  /**
   * Returns a new propagator, for one solver's use. Without one, the solver prunes by trying the
   * test on the remaining values, once they are few enough.
   */
  default Optional<Propagator> newPropagator() {
    return Optional.empty();
  }

  /** Returns the constraint that this does not hold. */
  default Constraint not() {
    return Logic.of(Logic.Connective.NOT, List.of(this));
  }

  /** Returns the constraint that this and {@code other} both hold. */
  default Constraint and(Constraint other) {
    return Logic.of(Logic.Connective.AND, List.of(this, other));
  }

  /** Returns the constraint that this or {@code other} holds, or both. */
  default Constraint or(Constraint other) {
    return Logic.of(Logic.Connective.OR, List.of(this, other));
  }

  /** Returns the constraint that exactly one of this and {@code other} holds. */
  default Constraint xor(Constraint other) {
    return Logic.of(Logic.Connective.XOR, List.of(this, other));
  }

  /** Returns the constraint that {@code other} holds if this does. */
  default Constraint implies(Constraint other) {
    return Logic.of(Logic.Connective.IMPLIES, List.of(this, other));
  }

  /** Returns the constraint that this and {@code other} both hold, or neither. */
  default Constraint iff(Constraint other) {
    return Logic.of(Logic.Connective.IFF, List.of(this, other));
  }

  /** Returns an expression that is 1 where this holds and 0 where it does not. */
  default IntExpr asInt() {
    return new Indicator(this);
  }

  /** Returns the same condition, printing as {@code name}. */
  default Constraint named(String name) {
    return new Named(requireNonNull(name, "A constraint's name cannot be null"), definition());
  }

  /** Returns this constraint without any name given by {@link #named}. */
  default Constraint definition() {
    return this;
  }
}
