package dev.csp.flatzinc.search;

import static java.util.Map.entry;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;
import java.util.Map;

/** The solver's order for each name that a search annotation may use. */
final class Choices {
  /** Beyond this many values, looking for a gap would cost too much at each node. */
  private static final int MAX_WALKED = 4096;

  static final Map<String, VariableOrder> OF_VARIABLE =
      Map.of(
          "input_order", VariableOrders.input(),
          "first_fail", VariableOrders.mostConstrainedFirst(),
          "anti_first_fail", VariableOrders.largest((state, x) -> (double) state.size(x)),
          "smallest", VariableOrders.smallest(SearchState::min),
          "largest", VariableOrders.largest(SearchState::max),
          "occurrence", VariableOrders.degree(),
          "most_constrained", VariableOrders.mostConstrainedThenDegree(),
          "max_regret", VariableOrders.largest(Choices::regret),
          "dom_w_deg", VariableOrders.domOverWeightedDegree(),
          "random_order", VariableOrders.random());

  static final Map<String, ValueOrder> OF_VALUE =
      Map.ofEntries(
          entry("indomain", ValueOrders.ascending()),
          entry("indomain_min", ValueOrders.ascending()),
          entry("indomain_max", ValueOrders.descending()),
          entry("indomain_middle", Choices::nearestMean),
          entry("indomain_median", ValueOrders.median()),
          entry("indomain_random", ValueOrders.random()),
          entry("indomain_split", ValueOrders.lowerHalfFirst()),
          entry("indomain_reverse_split", ValueOrders.upperHalfFirst()),
          entry("indomain_split_random", ValueOrders.branching(Choices::eitherHalf)),
          entry("indomain_interval", ValueOrders.branching(Choices::firstInterval)),
          entry("outdomain_min", avoiding(ValueOrders.ascending())),
          entry("outdomain_max", avoiding(ValueOrders.descending())),
          entry("outdomain_median", avoiding(ValueOrders.median())),
          entry("outdomain_random", avoiding(ValueOrders.random())));

  private Choices() {}

  private static double regret(SearchState state, IntVar x) {
    return (double) state.next(x, state.min(x)) - state.min(x);
  }

  private static int nearestMean(SearchState state, IntVar x) {
    long twiceMean = (long) state.min(x) + state.max(x);
    int below = state.previous(x, (int) (twiceMean >> 1) + 1);
    int above = state.next(x, below);
    return (long) below + above >= twiceMean ? below : above;
  }

  private static Atom eitherHalf(SearchState state, IntVar x) {
    boolean lower = state.random().nextBoolean();
    return (lower ? ValueOrders.lowerHalfFirst() : ValueOrders.upperHalfFirst()).decide(state, x);
  }

  private static Atom firstInterval(SearchState state, IntVar x) {
    int end = state.min(x);
    if (state.size(x) > Math.min(MAX_WALKED, (long) state.max(x) - end)) {
      return ValueOrders.lowerHalfFirst().decide(state, x);
    }
    while (state.contains(x, end + 1L)) {
      end++;
    }
    return Atom.le(x, end);
  }

  private static ValueOrder avoiding(ValueOrder order) {
    return ValueOrders.branching(
        (state, x) -> {
          int value = order.select(state, x);
          return value > state.min(x) ? Atom.le(x, value - 1) : Atom.ge(x, value + 1);
        });
  }
}
