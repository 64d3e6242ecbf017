package dev.csp.testkit;

/**
 * How much a constraint claims to prune. Each is a promise about the values that remain whenever
 * propagation ends without failing. {@link #DOMAIN} implies the others, which are independent.
 */
public enum Consistency {
  /**
   * No value remains that, together with the fixed variables, {@linkplain
   * dev.csp.model.Constraint#isBrokenBy breaks} the constraint. Unless that method is overridden,
   * this means that once one variable is left open, each of its values is a solution.
   */
  VALUE,

  /**
   * The smallest and the largest value of each variable are part of a solution in which every other
   * variable takes an integer between its own bounds, which may be one that it has lost. This is
   * known as bounds(Z) consistency.
   */
  BOUNDS,

  /** Every remaining value is part of a solution made of remaining values. */
  DOMAIN
}
