package dev.csp.engine.search;

import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.engine.store.Words;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;

/**
 * Chooses the variable with the fewest values for its weight. A weight starts at the number of the
 * variable's constraints, and grows by one whenever one of them fails.
 */
public final class DomOverWeightedDegree implements VariableOrder {
  public static final VariableOrder ORDER =
      VariableOrder.perSearch(
          "dom-wdeg", state -> new DomOverWeightedDegree(state, Integer.MAX_VALUE));

  /** Weighs only the 256 variables or so from the first unassigned one. */
  public static final VariableOrder NEARBY =
      VariableOrder.perSearch("dom-wdeg nearby", state -> new DomOverWeightedDegree(state, 4));

  private final SearchView view;
  private final long[] weights;
  private final int wordsWeighed;

  private DomOverWeightedDegree(SearchState state, int wordsWeighed) {
    this.wordsWeighed = wordsWeighed;
    this.view = SearchView.of(state);
    this.weights = new long[view.variables().size()];
    Degrees degrees = view.degrees();
    for (int x = 0; x < weights.length; x++) {
      weights[x] = degrees.constraintCount(x);
    }
  }

  @Override
  public IntVar select(SearchState state) {
    Store store = view.store();
    Unassigned unassigned = view.unassigned;
    int best = Unassigned.NONE;
    double bestScore = -1;
    int first = unassigned.firstOffered() >> 6;
    int end = first + Math.min(wordsWeighed, unassigned.modelWords() - first);
    for (int index = first; index < end; index++) {
      store.meter().spend(BuiltInVariableOrder.WORK_PER_WORD);
      for (long word = unassigned.modelWord(index); word != 0; word &= word - 1) {
        int x = (index << 6) + Words.lowest(word);
        double score = (double) weights[x] / store.size(x);
        if (score > bestScore) {
          bestScore = score;
          best = x;
        }
      }
    }
    return view.variables().get(best);
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    for (int i = 0; i < conflict.size(); i++) {
      weights[conflict.get(i).index()]++;
    }
  }
}
