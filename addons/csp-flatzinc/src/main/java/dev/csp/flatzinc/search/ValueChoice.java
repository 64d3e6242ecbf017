package dev.csp.flatzinc.search;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;

/** The value choices of a search annotation, each named as it is there. */
public enum ValueChoice {
  INDOMAIN,
  INDOMAIN_MIN,
  INDOMAIN_MAX,
  INDOMAIN_MIDDLE,
  INDOMAIN_MEDIAN,
  INDOMAIN_RANDOM,
  INDOMAIN_SPLIT,
  INDOMAIN_SPLIT_RANDOM,
  INDOMAIN_REVERSE_SPLIT,
  INDOMAIN_INTERVAL,
  OUTDOMAIN_MIN,
  OUTDOMAIN_MAX,
  OUTDOMAIN_MEDIAN,
  OUTDOMAIN_RANDOM;

  /** Beyond this many values with gaps, walking through them would cost too much at each node. */
  private static final int MAX_WALKED = 4096;

  /** Returns the first branch on a variable that has at least two values. */
  Atom decide(SearchState state, IntVar x) {
    int min = state.min(x);
    int max = state.max(x);
    int middle = (int) (((long) min + max) >> 1);
    return switch (this) {
      case INDOMAIN, INDOMAIN_MIN -> Atom.eq(x, min);
      case INDOMAIN_MAX -> Atom.eq(x, max);
      case INDOMAIN_MIDDLE -> Atom.eq(x, nearestMean(state, x, middle));
      case INDOMAIN_MEDIAN -> Atom.eq(x, valueAt(state, x, (state.size(x) - 1) / 2));
      case INDOMAIN_RANDOM -> Atom.eq(x, valueAt(state, x, state.random().nextLong(state.size(x))));
      case INDOMAIN_SPLIT -> Atom.le(x, middle);
      case INDOMAIN_REVERSE_SPLIT -> Atom.ge(x, middle + 1);
      case INDOMAIN_SPLIT_RANDOM ->
          state.random().nextBoolean() ? Atom.le(x, middle) : Atom.ge(x, middle + 1);
      case INDOMAIN_INTERVAL ->
          Atom.le(x, hasFewWithGaps(state, x) ? endOfFirstRun(state, x) : middle);
      case OUTDOMAIN_MIN -> Atom.ge(x, min + 1);
      case OUTDOMAIN_MAX -> Atom.le(x, max - 1);
      case OUTDOMAIN_MEDIAN -> avoiding(state, INDOMAIN_MEDIAN.decide(state, x));
      case OUTDOMAIN_RANDOM -> avoiding(state, INDOMAIN_RANDOM.decide(state, x));
    };
  }

  private static Atom avoiding(SearchState state, Atom choice) {
    IntVar x = choice.variable();
    return choice.value() > state.min(x)
        ? Atom.le(x, choice.value() - 1)
        : Atom.ge(x, choice.value() + 1);
  }

  private static int nearestMean(SearchState state, IntVar x, int middle) {
    int below = state.previous(x, middle + 1);
    int above = state.next(x, middle);
    return (long) below + above >= (long) state.min(x) + state.max(x) ? below : above;
  }

  private static boolean hasFewWithGaps(SearchState state, IntVar x) {
    return state.size(x) <= Math.min(MAX_WALKED, (long) state.max(x) - state.min(x));
  }

  private static int valueAt(SearchState state, IntVar x, long rank) {
    int value = state.min(x);
    if (!hasFewWithGaps(state, x)) {
      double step = ((double) state.max(x) - value + 1) / (double) state.size(x);
      return state.previous(x, (int) (value + (long) (step * (double) rank)) + 1);
    }
    for (long i = 0; i < rank; i++) {
      value = state.next(x, value);
    }
    return value;
  }

  private static int endOfFirstRun(SearchState state, IntVar x) {
    int end = state.min(x);
    while (state.contains(x, end + 1L)) {
      end++;
    }
    return end;
  }
}
