package dev.csp.problems.queens;

import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import dev.csp.solver.VariableOrders;

/**
 * Most constrained first, with the ties shuffled at each restart. A large board nearly always comes
 * with few failures, but now and then an early choice leaves the last rows impossible.
 */
final class ShuffledOnRestart implements VariableOrder {
  static final VariableOrder ORDER =
      VariableOrder.perSearch("most-constrained", state -> new ShuffledOnRestart());

  private VariableOrder order = VariableOrders.mostConstrainedFirst();

  @Override
  public IntVar select(SearchState state) {
    return order.select(state);
  }

  @Override
  public void onRestart(SearchState state) {
    double[] ties = state.random().doubles(state.variables().size()).toArray();
    order = VariableOrders.smallest((now, row) -> now.size(row) + ties[row.index()]);
  }
}
