package dev.csp.engine.branch.order;

import dev.csp.engine.branch.CompositeHeuristic;
import dev.csp.engine.branch.SearchView;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the order of the first unfinished phase, and takes what is left over by activity. */
public final class PhasedVariableOrder extends CompositeHeuristic implements VariableOrder {
  private final Unassigned unassigned;
  private final int[][] groups;
  private final VariableOrder[] orders;
  private final VariableOrder rest;

  // Everything before here is assigned, until the search goes back.
  private int phase;
  private int position;

  public PhasedVariableOrder(SearchState state, List<Phase> phases) {
    SearchView view = SearchView.of(state);
    this.unassigned = view.unassigned;
    this.groups = new int[phases.size()][];
    this.orders = new VariableOrder[groups.length];
    // Phases share an order, which may keep a weight for each of the model's variables.
    Map<VariableOrder, VariableOrder> started = new HashMap<>();
    this.rest = include(ActivityOrder.ORDER.forSearch(state));
    started.put(ActivityOrder.ORDER, rest);
    for (int i = 0; i < groups.length; i++) {
      groups[i] = phases.get(i).variables().stream().mapToInt(view::idOf).toArray();
      orders[i] =
          started.computeIfAbsent(
              phases.get(i).variableOrder(), order -> include(order.forSearch(state)));
    }
    view.watchUndoing(
        level -> {
          phase = 0;
          position = 0;
        });
  }

  @Override
  public IntVar select(SearchState state) {
    for (; phase < groups.length; phase++, position = 0) {
      for (; position < groups[phase].length; position++) {
        if (unassigned.contains(groups[phase][position])) {
          unassigned.offerGroup(groups[phase], position);
          try {
            return orders[phase].select(state);
          } finally {
            unassigned.offerGroup(null, 0);
          }
        }
      }
    }
    return rest.select(state);
  }
}
