package dev.csp.puzzle;

import dev.csp.puzzle.deduce.Refutation;

/**
 * The kinds of deduction, from the simplest up. Later releases may add more, anywhere in the order.
 */
public enum Technique {
  /** A value is taken by a variable that must differ. This is only ever {@link Step#groundwork}. */
  ELIMINATION(Difficulty.EASY),
  /** An all-different must use a value, and only one variable can still take it. */
  ONLY_PLACE(Difficulty.EASY),
  /** A variable has one value left. */
  ONLY_VALUE(Difficulty.EASY),
  /** One constraint of any other kind rules out some values. */
  ONE_CONSTRAINT(Difficulty.EASY),
  /** Some variables of an all-different have only as many values between them as they need. */
  SUBSET(Difficulty.MEDIUM),
  /** Two or three constraints rule out a value together. */
  FEW_CONSTRAINTS(Difficulty.MEDIUM),
  /** A guess leads to a contradiction through easy steps. */
  REFUTED_GUESS(Difficulty.HARD),
  /** Only a search rules out the alternative. */
  SEARCH(Difficulty.EXTREME);

  private final Difficulty difficulty;

  Technique(Difficulty difficulty) {
    this.difficulty = difficulty;
  }

  static Technique of(Refutation refutation) {
    if (refutation.constraints().size() == 1) {
      return ONE_CONSTRAINT;
    }
    return refutation.usesFewConstraints() ? FEW_CONSTRAINTS : REFUTED_GUESS;
  }

  /** Returns the difficulty of a puzzle that needs nothing harder. */
  public Difficulty difficulty() {
    return difficulty;
  }
}
