package dev.csp.engine.branch;

import dev.csp.engine.limit.Meter;
import dev.csp.model.IntVar;
import dev.csp.search.VariableOrder;

/** Branches on the variable that any order selects, once it has checked that choice. */
final class OrderBrancher extends HeuristicSink implements Brancher {
  private final VariableOrder order;

  OrderBrancher(VariableOrder order, SearchView view) {
    super(order, view);
    this.order = order;
  }

  @Override
  public long decide(ValueSelector values) {
    view.store().meter().spend(Meter.USER_CALL);
    IntVar chosen = order.select(view);
    if (chosen == null || view.isAssigned(chosen)) {
      throw new IllegalStateException(
          "The variable order chose " + chosen + "; it must choose one of state.unassigned()");
    }
    int x = chosen.index();
    return values.decide(view.unassigned.isOffered(x) ? x : view.unassigned.firstOffered());
  }
}
