package dev.csp.model;

import java.util.OptionalLong;

/**
 * Something that takes a value of type {@code T} in each solution: an {@link IntExpr} or a {@link
 * Var}. Constraints that only ask whether values are equal, such as all-different, accept either.
 *
 * @param <T> the type of the values
 */
public sealed interface Term<T> permits IntExpr, Var {
  /** Returns the integer expression that stands for this term inside a solver. */
  IntExpr encoded();

  /** Returns the integer that stands for {@code value}; empty only if this term cannot take it. */
  OptionalLong encode(T value);
}
