package dev.csp.benchmarks.workload;

/** Work to be timed. An implementation has a public constructor from a list of arguments. */
public interface Workload {
  /** Does the work, and returns a number that sums up the answer. */
  long run();

  /** Does a little of the work. It is repeated for the same time for every solver. */
  default void warmUp() {
    run();
  }

  /** Returns whether to time one run in a new JVM, compilation included. */
  default boolean isTimedCold() {
    return false;
  }
}
