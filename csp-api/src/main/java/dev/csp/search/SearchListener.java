package dev.csp.search;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import java.util.List;

/**
 * Watches the shared search, on the thread that runs it. An exception from it ends the run. To hear
 * of pruning as well, implement {@link InferenceListener}.
 */
public interface SearchListener {
  /**
   * Called before a branch is entered.
   *
   * @param depth the number of decisions on the path to the branch, this one included
   */
  default void onDecision(Atom decision, int depth) {}

  /**
   * Called when a branch, or the root, fails.
   *
   * @param conflict the variables of the constraint that failed
   */
  default void onFailure(List<IntVar> conflict) {}

  /** Called when the search has gone back to the node at {@code depth}, to try another branch. */
  default void onBacktrack(int depth) {}

  /** Called at each restart, once the search has gone back. */
  default void onRestart() {}

  /** Called for each solution; when optimising, each is better than the last. */
  default void onSolution(Solution solution) {}
}
