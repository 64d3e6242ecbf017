package dev.csp.puzzle;

/** How hard a puzzle is, which is how hard its hardest {@link Technique} is. */
public enum Difficulty {
  /** Each step takes one constraint, plainly applied. */
  EASY,
  /** Some step needs a subset, or a few constraints together. */
  MEDIUM,
  /** Some step needs a guess to be followed to a contradiction. */
  HARD,
  /** Some step needs guesses within guesses. */
  EXTREME
}
