package dev.csp.search;

import java.util.Optional;

/** What every answer tells, whether it came from a solver or from a problem built on one. */
public interface Answer {
  /**
   * The name under which the shared search answers. That is the solver's general search, which
   * takes any model, as opposed to a plug-in for models of one shape.
   */
  String SHARED_SEARCH = "search";

  /** Returns what was established. */
  Status status();

  /** Returns who answered, how much work it took, and whether it was cut short. */
  Report report();

  /** Returns {@link #SHARED_SEARCH}, or the name of the plug-in that answered. */
  default String solver() {
    return report().solver();
  }

  /** Returns the work done. */
  default Statistics statistics() {
    return report().statistics();
  }

  /** Returns the limit that stopped the run before it had finished, if one did. */
  default Optional<Limit> stoppedBy() {
    return report().stoppedBy();
  }

  /** Returns whether the run finished, with no limit cutting it short. */
  default boolean isComplete() {
    return stoppedBy().isEmpty();
  }
}
