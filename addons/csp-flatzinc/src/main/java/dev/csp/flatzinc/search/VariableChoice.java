package dev.csp.flatzinc.search;

import dev.csp.model.IntVar;
import dev.csp.search.SearchState;

/** The variable choices of a search annotation, each named as it is there. */
public enum VariableChoice {
  INPUT_ORDER,
  FIRST_FAIL,
  ANTI_FIRST_FAIL,
  SMALLEST,
  LARGEST,
  OCCURRENCE,
  MOST_CONSTRAINED,
  MAX_REGRET,
  DOM_W_DEG,
  RANDOM_ORDER;

  /** Returns a score by which the lowest goes first. */
  double score(SearchState state, IntVar x, double weight) {
    return switch (this) {
      case INPUT_ORDER -> 0;
      case FIRST_FAIL -> (double) state.size(x);
      case ANTI_FIRST_FAIL -> (double) -state.size(x);
      case SMALLEST -> state.min(x);
      case LARGEST -> -state.max(x);
      case OCCURRENCE -> -weight;
      case MOST_CONSTRAINED -> (double) state.size(x) + 1 / (weight + 1);
      case MAX_REGRET -> (double) state.min(x) - state.next(x, state.min(x));
      case DOM_W_DEG -> (double) state.size(x) / weight;
      case RANDOM_ORDER -> state.random().nextDouble();
    };
  }

  /** Returns whether the score depends on the weight, which starts at the variable's degree. */
  boolean usesWeight() {
    return this == OCCURRENCE || this == MOST_CONSTRAINED || this == DOM_W_DEG;
  }
}
