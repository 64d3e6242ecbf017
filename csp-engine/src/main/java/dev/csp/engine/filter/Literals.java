package dev.csp.engine.filter;

import dev.csp.engine.reason.Facts;
import dev.csp.engine.reason.Past;
import dev.csp.engine.store.Store;

/**
 * A literal is a 0/1 variable of the store or its negation: twice the variable, plus 1 if negated.
 */
public final class Literals {
  private Literals() {}

  /** Returns the literal that says that {@code x} is 1. */
  public static int of(int x) {
    return x << 1;
  }

  public static int not(int literal) {
    return literal ^ 1;
  }

  public static int variable(int literal) {
    return literal >> 1;
  }

  public static boolean isNegated(int literal) {
    return (literal & 1) != 0;
  }

  public static int[] variables(int[] literals) {
    int[] variables = new int[literals.length];
    for (int i = 0; i < variables.length; i++) {
      variables[i] = variable(literals[i]);
    }
    return variables;
  }

  // The variable is a word with base 0, so the literal is true when only this bit is left.
  private static long trueBit(int literal) {
    return 2L >> (literal & 1);
  }

  public static boolean isTrue(Store store, int literal) {
    return store.word(variable(literal)) == trueBit(literal);
  }

  public static boolean isFalse(Store store, int literal) {
    return isTrue(store, not(literal));
  }

  public static boolean makeTrue(Store store, int literal) {
    return store.retain(variable(literal), trueBit(literal));
  }

  public static boolean isTrue(Past past, int literal) {
    return past.word(variable(literal)) == trueBit(literal);
  }

  /** Returns the fact that {@code literal} is false. */
  public static long falsity(int literal) {
    return Facts.onWord(variable(literal), Facts.EQUAL, literal & 1);
  }
}
