package dev.csp.engine.run;

import dev.csp.search.Statistics;

/** Where a run's solutions come from: the shared search or a plug-in. */
interface Source {
  String name();

  /** Moves to the next solution, or returns false after the last. Throws at a limit. */
  boolean advance();

  /** Returns the current solution's value for each of the model's variables. */
  int[] values();

  /** Returns the figures of the search so far, without its time or its solutions. */
  default Statistics work() {
    return Statistics.builder().build();
  }

  /** Says that no more will be asked. It is not called after an exception. */
  default void finish() {}
}
