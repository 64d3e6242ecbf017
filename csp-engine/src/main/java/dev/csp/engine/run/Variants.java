package dev.csp.engine.run;

import dev.csp.engine.search.BuiltInValueOrder;
import dev.csp.engine.search.ConflictOrders;
import dev.csp.engine.search.SavedValues;
import dev.csp.engine.search.SavedValues.Memory;
import dev.csp.search.Propagation;
import dev.csp.search.Restarts;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import java.util.List;

/** The strategies of a portfolio. All keep what the user chose, and vary what was left open. */
final class Variants {
  private static final Strategy LEARNING = Strategy.open().withLearning(true);
  private static final Strategy RESTARTING =
      Strategy.open().withLearning(false).withRestarts(Restarts.luby(100));
  private static final ValueOrder NEAR_THE_BEST =
      ValueOrder.perSearch(
          "solution-guided, then random",
          state -> new SavedValues(state, Memory.SOLUTION, x -> true, BuiltInValueOrder.RANDOM));

  /** These repeat, with other seeds, for as many threads as there are. */
  private static final List<Strategy> SHUFFLED =
      List.of(
          RESTARTING.withVariableOrder(ConflictOrders.PRUNED_MOST).withValueOrder(NEAR_THE_BEST),
          LEARNING.withValueOrder(NEAR_THE_BEST),
          RESTARTING.withVariableOrder(ConflictOrders.FAILURE_RATE).withValueOrder(NEAR_THE_BEST),
          LEARNING
              .withVariableOrder(ConflictOrders.SHARED_BLAME)
              .withValueOrder(NEAR_THE_BEST)
              .withRestarts(Restarts.geometric(100, 1.2)));

  private Variants() {}

  /** Returns the strategy for a thread. The first does what one thread would. */
  static Strategy forThread(int thread, Settings settings) {
    Strategy first = DefaultStrategy.given(settings);
    if (thread == 0) {
      return first;
    }
    Strategy variant;
    if (thread == 1) {
      variant = first.learning().orElse(false) ? RESTARTING : LEARNING;
    } else {
      variant = SHUFFLED.get((thread - 2) % SHUFFLED.size());
    }
    Strategy strategy = settings.chosen().orElse(variant);
    boolean mayLearn = strategy.propagation().orElse(Propagation.FULL).equals(Propagation.FULL);
    return mayLearn ? strategy : strategy.withLearning(false);
  }
}
