package dev.csp.flatzinc.search;

import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;
import java.util.Map;

/** Follows an order, but knows that a low digit says next to nothing until the high one is set. */
record HighDigitFirst(VariableOrder order, Map<IntVar, IntVar> highDigits)
    implements VariableOrder {
  @Override
  public VariableOrder forSearch(SearchState state) {
    return new HighDigitFirst(order.forSearch(state), highDigits);
  }

  @Override
  public IntVar select(SearchState state) {
    IntVar chosen = order.select(state);
    IntVar high = highDigits.get(chosen);
    return high == null || state.isAssigned(high) ? chosen : high;
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    order.onFailure(state, conflict);
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    order.onAnalysis(state, involved);
  }

  @Override
  public void onRestart(SearchState state) {
    order.onRestart(state);
  }

  @Override
  public void onSolution(SearchState state) {
    order.onSolution(state);
  }
}
