package dev.csp.model;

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

  /** Returns the same condition, printing as {@code name}. */
  default Constraint named(String name) {
    return new Named(name, definition());
  }

  /** Returns this constraint without any name given by {@link #named}. */
  default Constraint definition() {
    return this;
  }
}
