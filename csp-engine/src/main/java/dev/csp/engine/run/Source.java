package dev.csp.engine.run;

import dev.csp.search.Statistics;

/** Where a run's solutions come from: the shared search or a plug-in. */
interface Source {
  String name();

  /** Moves to the next solution, or returns false after the last. Throws at a limit. */
  boolean advance();

  /** Returns the current solution's value for each of the model's variables. */
  int[] values();

  /** Adds the work done so far to {@code statistics}. */
  default void describe(Statistics.Builder statistics) {}

  /** Says that no more will be asked. It is not called after an exception. */
  default void finish() {}
}
