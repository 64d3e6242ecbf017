package dev.csp.search;

/** What a run established. */
public enum Status {
  /** There is a solution. When optimising, a better one may exist. */
  SOLVED,
  /** There is a solution, and none is better. */
  OPTIMAL,
  /** There is no solution. */
  UNSATISFIABLE,
  /** A limit stopped the run before the question was settled. */
  UNKNOWN
}
