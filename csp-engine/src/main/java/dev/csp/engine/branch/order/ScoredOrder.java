package dev.csp.engine.branch.order;

import dev.csp.engine.branch.Degrees;
import dev.csp.engine.branch.SearchView;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;

/** Chooses the variable with the most weight for each of its values. */
abstract class ScoredOrder implements VariableOrder {
  final SearchView view;
  private final int wordsWeighed;

  ScoredOrder(SearchState state) {
    this(state, Integer.MAX_VALUE);
  }

  /** Weighs only so many words of 64 variables, from the first unassigned one. */
  ScoredOrder(SearchState state, int wordsWeighed) {
    this.view = SearchView.of(state);
    this.wordsWeighed = wordsWeighed;
  }

  /** Returns a weight that is not negative. */
  abstract double weight(int x);

  /** Returns the number of constraints that tie each of the model's variables to another. */
  final double[] constraintCounts() {
    double[] counts = new double[view.variables().size()];
    Degrees degrees = view.degrees();
    for (int x = 0; x < counts.length; x++) {
      counts[x] = degrees.constraintCount(x);
    }
    return counts;
  }

  @Override
  public IntVar select(SearchState state) {
    return view.variables().get(bestOnOffer());
  }

  final int bestOnOffer() {
    Store store = view.store();
    Unassigned unassigned = view.unassigned;
    if (unassigned.offersGroup()) {
      return view.highest(x -> weight(x) / store.size(x));
    }
    int best = Unassigned.NONE;
    double bestScore = -1;
    int first = unassigned.firstOffered() >> 6;
    int end = first + Math.min(wordsWeighed, unassigned.modelWords() - first);
    for (int index = first; index < end; index++) {
      store.meter().spend(BuiltInVariableOrder.WORK_PER_WORD);
      for (long word = unassigned.modelWord(index); word != 0; word &= word - 1) {
        int x = (index << 6) + Bits.lowest(word);
        double score = weight(x) / store.size(x);
        if (score > bestScore) {
          bestScore = score;
          best = x;
        }
      }
    }
    return best;
  }
}
