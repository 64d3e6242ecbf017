package dev.csp.search;

/** What stopped a run before it had finished. */
public enum Limit {
  /** The time limit. */
  TIME,
  /** The limit on decisions. */
  NODES,
  /** The limit on solutions. */
  SOLUTIONS,
  /** A {@link Cancellation}. */
  CANCELLED,
  /** The thread was interrupted. Its flag stays set. */
  INTERRUPTED
}
