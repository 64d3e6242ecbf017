package dev.csp.model;

import java.util.List;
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

  /**
   * Returns the integer that stands for {@code value} in any of {@code terms}, or one that none
   * takes.
   */
  static <T> long codeIn(List<? extends Term<T>> terms, T value) {
    for (Term<T> term : terms) {
      OptionalLong code = term.encode(value);
      if (code.isPresent()) {
        return code.getAsLong();
      }
    }
    return Alphabet.NO_CODE;
  }
}
