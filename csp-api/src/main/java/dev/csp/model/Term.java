package dev.csp.model;

import com.google.common.collect.ImmutableList;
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
   * Returns an expression for each of {@code terms}, such that two are equal exactly when their
   * terms are. Beside an {@link IntExpr}, a {@code Var<Integer>} stands for its value, not its
   * code.
   */
  static <T> List<IntExpr> encodeAlike(List<? extends Term<T>> terms) {
    boolean asNumbers = hasExpression(terms);
    ImmutableList.Builder<IntExpr> encoded = ImmutableList.builderWithExpectedSize(terms.size());
    for (Term<T> term : terms) {
      encoded.add(
          asNumbers && term instanceof Var<?> variable
              ? variable.map(value -> (Integer) value)
              : term.encoded());
    }
    return encoded.build();
  }

  private static boolean hasExpression(List<? extends Term<?>> terms) {
    for (Term<?> term : terms) {
      if (term instanceof IntExpr) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the integer that stands for {@code value} when {@code terms} are {@linkplain
   * #encodeAlike encoded alike}, or one that none takes.
   */
  static <T> long codeIn(List<? extends Term<T>> terms, T value) {
    if (value instanceof Integer number && hasExpression(terms)) {
      return number;
    }
    for (Term<T> term : terms) {
      OptionalLong code = term.encode(value);
      if (code.isPresent()) {
        return code.getAsLong();
      }
    }
    if (!terms.isEmpty() && terms.get(0) instanceof Var<T> variable) {
      variable.warnIfUnknown(value);
    }
    return Alphabet.NO_CODE;
  }
}
