package dev.csp.engine.run;

import dev.csp.engine.search.BuiltInValueOrder;
import dev.csp.engine.search.BuiltInVariableOrder;
import dev.csp.engine.search.DomOverWeightedDegree;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import java.util.BitSet;

/** What the solver does with the parts of a strategy that nobody chose. */
final class DefaultStrategy {
  private static final Strategy TO_COUNT =
      Strategy.open()
          .withPropagation(Propagation.FULL)
          .withBranching(Branching.BINARY)
          .withVariableOrder(BuiltInVariableOrder.MOST_CONSTRAINED)
          .withValueOrder(BuiltInValueOrder.ASCENDING);

  private static final Strategy TO_FIND = TO_COUNT.withVariableOrder(DomOverWeightedDegree.ORDER);

  /** Beyond this many variables, weighing them all at every node would take quadratic time. */
  private static final int MAX_WEIGHED = 20_000;

  private static final Strategy FOR_HUGE =
      Strategy.open().withVariableOrder(DomOverWeightedDegree.NEARBY);

  private DefaultStrategy() {}

  static Strategy forSize(int variables) {
    return variables > MAX_WEIGHED ? FOR_HUGE : Strategy.open();
  }

  static Strategy toCount() {
    return TO_COUNT;
  }

  static Strategy toFind() {
    return TO_FIND;
  }

  /** Starts each variable of the cost at its cheaper end, so that the cost does not creep down. */
  static Strategy toMinimise(IntExpr cost) {
    Linear linear = cost.linear();
    BitSet higherIsCheaper = new BitSet();
    for (int i = 0; i < linear.size(); i++) {
      if (linear.coefficient(i) < 0 && linear.term(i) instanceof IntVar variable) {
        higherIsCheaper.set(variable.index());
      }
    }
    ValueOrder cheapest =
        (state, x) -> higherIsCheaper.get(x.index()) ? state.max(x) : state.min(x);
    return TO_FIND.withValueOrder(ValueOrder.perSearch("cheapest", state -> cheapest));
  }
}
