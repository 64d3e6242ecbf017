package dev.csp.engine.run;

import dev.csp.search.Solution;
import dev.csp.search.Statistics;

/** Where a run's solutions come from: the shared search or a plug-in. */
interface Source {
  String name();

  /** Moves to the next solution, or returns false after the last. Throws at a limit. */
  boolean advance();

  /** Returns the current solution, once {@code judge} has accepted it. */
  Solution solution(SolutionChecker judge);

  /** Returns the number of solutions that are known of, but that {@link #advance} passes over. */
  default long skipped() {
    return 0;
  }

  /** Returns the figures of the search so far, without its time or its solutions. */
  default Statistics work() {
    return Statistics.builder().build();
  }

  /** Ends any threads. It may be called more than once. */
  default void close() {}

  /** Says that no more will be asked. It is not called after an exception. */
  default void finish() {}
}
