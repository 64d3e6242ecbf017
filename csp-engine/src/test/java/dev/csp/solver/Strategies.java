package dev.csp.solver;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.Restarts;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.ArrayList;
import java.util.List;

/** The strategies that tests run. */
final class Strategies {
  static final Propagation SINGLETON =
      node -> {
        for (IntVar x : node.variables()) {
          for (int value = node.min(x); value <= node.max(x); value = node.next(x, value)) {
            if (!node.survives(Atom.eq(x, value)) && !node.remove(x, value)) {
              return false;
            }
          }
        }
        return true;
      };

  static final List<Propagation> BUILT_IN_LEVELS =
      List.of(Propagation.BACKTRACKING, Propagation.FORWARD_CHECKING, Propagation.FULL);

  private Strategies() {}

  /** Every combination of the built-in parts, a user's level, and leaving all to the solver. */
  static List<Strategy> all() {
    List<Strategy> all = new ArrayList<>(List.of(Strategy.open()));
    for (Branching branching : Branching.values()) {
      all.add(Strategy.open().withBranching(branching).withPropagation(SINGLETON));
      for (VariableOrder variables : VariableOrders.all()) {
        Strategy restless =
            Strategy.open()
                .withBranching(branching)
                .withVariableOrder(variables)
                .withRestarts(Restarts.luby(1));
        ValueOrders.all()
            .forEach(values -> all.add(restless.withValueOrder(values).withLearning(true)));
        BUILT_IN_LEVELS.forEach(level -> all.add(restless.withPropagation(level)));
      }
      for (Propagation level : BUILT_IN_LEVELS) {
        for (VariableOrder variables : VariableOrders.all()) {
          for (ValueOrder values : ValueOrders.all()) {
            all.add(
                Strategy.open()
                    .withBranching(branching)
                    .withPropagation(level)
                    .withVariableOrder(variables)
                    .withValueOrder(values));
          }
        }
      }
    }
    return all;
  }
}
