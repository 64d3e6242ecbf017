package dev.csp.engine.branch.order;

import dev.csp.engine.branch.CompositeHeuristic;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Comes back to the variable of the last decision that failed, and otherwise follows an order. */
public final class LastConflict extends CompositeHeuristic implements VariableOrder {
  private final VariableOrder otherwise;
  private @Nullable IntVar chosen;
  private @Nullable IntVar culprit;

  public LastConflict(VariableOrder otherwise) {
    this.otherwise = include(otherwise);
  }

  @Override
  public IntVar select(SearchState state) {
    chosen = culprit == null || state.isAssigned(culprit) ? otherwise.select(state) : culprit;
    culprit = null;
    return chosen;
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    culprit = chosen;
    super.onFailure(state, conflict);
  }

  @Override
  public void onRestart(SearchState state) {
    culprit = null;
    super.onRestart(state);
  }
}
