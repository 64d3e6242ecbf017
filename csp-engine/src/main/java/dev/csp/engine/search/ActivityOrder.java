package dev.csp.engine.search;

import dev.csp.engine.store.Store;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the variable that has had most to do with recent conflicts. Used directly by the search,
 * it also weighs the helper variables, which are often the better ones to branch on.
 */
public final class ActivityOrder extends ScoredOrder {
  public static final VariableOrder ORDER = VariableOrder.perSearch("activity", ActivityOrder::new);

  private static final double DECAY = 0.95;

  /** Fixing a wide variable rules out little when it fails, so it is the last resort. */
  private static final double WIDE_SHARE = 1e-4;

  private static final double TOO_LARGE = 1e100;

  /** Keeps the weights that the variables start with below the first bump. */
  private static final double FIRST_SCALE = 1e-9;

  private final Store store = view.store();
  private final double[] activity = new double[store.variableCount()];

  /** Made at the first choice, which tells whether helper variables are wanted. */
  private @Nullable MaxHeap candidates;

  private double bump = 1;

  private ActivityOrder(SearchState state) {
    super(state);
    double[] counts = constraintCounts();
    for (int x = 0; x < counts.length; x++) {
      activity[x] = FIRST_SCALE * counts[x] / store.size(x);
    }
  }

  @Override
  double weight(int x) {
    return activity[x];
  }

  /** Returns any unassigned variable of the store. */
  int choose() {
    return mostActiveOf(activity.length);
  }

  @Override
  public IntVar select(SearchState state) {
    return view.variables().get(mostActiveOf(view.variables().size()));
  }

  private int mostActiveOf(int count) {
    if (!view.inference.assignsFixedVariables() || view.unassigned.isNarrowed()) {
      return bestOnOffer();
    }
    if (candidates == null) {
      candidates = new MaxHeap(activity, count);
      view.watchUndoing(candidates::add);
    }
    while (store.isFixed(candidates.top())) {
      candidates.removeTop();
    }
    return candidates.top();
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    int[] variables = view.inference.conflict();
    if (!view.learns()) {
      bump(variables, variables.length);
    }
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    involved.forEach(variable -> bump(variable.index()));
    decay();
  }

  /** Raises the activity of the first {@code count} of {@code variables}, and ages all others. */
  void bump(int[] variables, int count) {
    for (int i = 0; i < count; i++) {
      bump(variables[i]);
    }
    decay();
  }

  private void bump(int x) {
    activity[x] += store.isWord(x) ? bump : WIDE_SHARE * bump;
    if (candidates != null) {
      candidates.raised(x);
    }
  }

  private void decay() {
    bump /= DECAY;
    if (bump > TOO_LARGE) {
      for (int x = 0; x < activity.length; x++) {
        activity[x] /= TOO_LARGE;
      }
      bump /= TOO_LARGE;
    }
  }
}
