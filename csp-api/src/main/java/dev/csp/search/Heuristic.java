package dev.csp.search;

import dev.csp.model.IntVar;
import java.util.List;

/** The callbacks through which a {@link VariableOrder} or a {@link ValueOrder} may adapt. */
public interface Heuristic {
  /**
   * Called when a branch fails, before it is undone.
   *
   * @param conflict the variables of the constraint that failed, valid only during this call
   */
  default void onFailure(SearchState state, List<IntVar> conflict) {}

  /**
   * Called when a search that learns has traced a failure to its causes, before it is undone.
   *
   * @param involved the variables met on the way, valid only during this call
   */
  default void onAnalysis(SearchState state, List<IntVar> involved) {}

  /** Called when the search has undone its decisions to start again. */
  default void onRestart(SearchState state) {}

  /** Called at each solution, while every variable is assigned. */
  default void onSolution(SearchState state) {}
}
