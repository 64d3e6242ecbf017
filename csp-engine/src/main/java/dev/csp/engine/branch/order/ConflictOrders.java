package dev.csp.engine.branch.order;

import dev.csp.engine.store.Store;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;

/**
 * The orders that weigh variables by their part in failures. {@code VariableOrders} defines them.
 */
public final class ConflictOrders {
  public static final VariableOrder DOM_WDEG =
      VariableOrder.perSearch("dom-wdeg", state -> new WeightedDegree(state, Integer.MAX_VALUE));

  /** Weighs only the 256 variables or so from the first unassigned one. */
  public static final VariableOrder DOM_WDEG_NEARBY =
      VariableOrder.perSearch("dom-wdeg nearby", state -> new WeightedDegree(state, 4));

  public static final VariableOrder SHARED_BLAME =
      VariableOrder.perSearch("shared-blame", SharedBlame::new);

  public static final VariableOrder PRUNED_MOST =
      VariableOrder.perSearch("pruned-most", PrunedMost::new);

  public static final VariableOrder FAILURE_RATE =
      VariableOrder.perSearch("failure-rate", FailureRate::new);

  private ConflictOrders() {}

  private static class WeightedDegree extends ScoredOrder {
    final double[] weights = constraintCounts();

    WeightedDegree(SearchState state, int wordsWeighed) {
      super(state, wordsWeighed);
    }

    @Override
    final double weight(int x) {
      return weights[x];
    }

    @Override
    public void onFailure(SearchState state, List<IntVar> conflict) {
      for (int i = 0; i < conflict.size(); i++) {
        weights[conflict.get(i).index()]++;
      }
    }
  }

  private static final class SharedBlame extends WeightedDegree {
    SharedBlame(SearchState state) {
      super(state, Integer.MAX_VALUE);
      for (int x = 0; x < weights.length; x++) {
        weights[x] /= weights.length;
      }
    }

    @Override
    public void onFailure(SearchState state, List<IntVar> conflict) {
      int open = 1;
      for (int i = 0; i < conflict.size(); i++) {
        open += state.isFixed(conflict.get(i)) ? 0 : 1;
      }
      for (int i = 0; i < conflict.size(); i++) {
        weights[conflict.get(i).index()] += 1.0 / ((double) open * state.size(conflict.get(i)));
      }
    }
  }

  private static final class PrunedMost extends WeightedDegree {
    PrunedMost(SearchState state) {
      super(state, Integer.MAX_VALUE);
    }

    @Override
    public void onFailure(SearchState state, List<IntVar> conflict) {
      Store store = view.store();
      for (int entry = store.startOfLast(1); entry < store.logSize(); entry++) {
        if (store.loggedCell(entry) < weights.length) {
          weights[store.loggedCell(entry)]++;
        }
      }
    }
  }

  private static final class FailureRate extends ScoredOrder {
    private final long[] tries = new long[view.variables().size()];
    private final long[] failedTries = new long[tries.length];
    private final long[] lastFailure = new long[tries.length];
    private long failures;
    private int pending = -1;

    FailureRate(SearchState state) {
      super(state);
    }

    @Override
    double weight(int x) {
      return (failedTries[x] + 0.5) / (tries[x] + 1.0) + 1.0 / (failures - lastFailure[x] + 1);
    }

    @Override
    public IntVar select(SearchState state) {
      pending = bestOnOffer();
      tries[pending]++;
      return view.variables().get(pending);
    }

    @Override
    public void onFailure(SearchState state, List<IntVar> conflict) {
      failures++;
      if (pending >= 0) {
        failedTries[pending]++;
        lastFailure[pending] = failures;
        pending = -1;
      }
    }
  }
}
