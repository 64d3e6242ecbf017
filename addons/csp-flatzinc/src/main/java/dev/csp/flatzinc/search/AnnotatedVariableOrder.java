package dev.csp.flatzinc.search;

import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;
import java.util.Map;

/** Chooses variables as the search annotations say, one phase after another, for one search. */
final class AnnotatedVariableOrder implements VariableOrder {
  /** The model's variables that one annotation names, and no earlier one. */
  record Stage(List<IntVar> variables, VariableChoice choice) {}

  private final List<Stage> stages;
  private final VariableOrder rest;
  private final Map<IntVar, IntVar> highDigits;
  private final double[] weights;
  private final boolean[] learnsWeight;

  // Everything before here was assigned at the last choice, and still is until the search goes
  // back.
  private int stage;
  private int position;

  /** Leaves to {@code rest} the variables that no stage names. */
  AnnotatedVariableOrder(
      SearchState state, List<Stage> stages, VariableOrder rest, Map<IntVar, IntVar> highDigits) {
    this.highDigits = highDigits;
    this.stages = stages;
    this.rest = rest.forSearch(state);
    this.weights = new double[state.variables().size()];
    this.learnsWeight = new boolean[weights.length];
    for (Stage each : stages) {
      for (IntVar x : each.choice().usesWeight() ? each.variables() : List.<IntVar>of()) {
        weights[x.index()] = 1.0 + state.degree(x);
        learnsWeight[x.index()] = each.choice() == VariableChoice.DOM_W_DEG;
      }
    }
  }

  @Override
  public IntVar select(SearchState state) {
    // A low digit says next to nothing about its number until the high one is known.
    IntVar chosen = choose(state);
    IntVar high = highDigits.get(chosen);
    return high == null || state.isAssigned(high) ? chosen : high;
  }

  private IntVar choose(SearchState state) {
    for (; stage < stages.size(); stage++, position = 0) {
      List<IntVar> variables = stages.get(stage).variables();
      for (; position < variables.size(); position++) {
        if (!state.isAssigned(variables.get(position))) {
          return best(state, variables, stages.get(stage).choice());
        }
      }
    }
    return rest.select(state);
  }

  private IntVar best(SearchState state, List<IntVar> variables, VariableChoice choice) {
    IntVar best = variables.get(position);
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = position; i < variables.size() && choice != VariableChoice.INPUT_ORDER; i++) {
      IntVar x = variables.get(i);
      double score = state.isAssigned(x) ? lowest : choice.score(state, x, weights[x.index()]);
      if (score < lowest) {
        lowest = score;
        best = x;
      }
    }
    return best;
  }

  private void rewind() {
    stage = 0;
    position = 0;
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    rewind();
    for (IntVar x : conflict) {
      weights[x.index()] += learnsWeight[x.index()] ? 1 : 0;
    }
    rest.onFailure(state, conflict);
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    rest.onAnalysis(state, involved);
  }

  @Override
  public void onRestart(SearchState state) {
    rewind();
    rest.onRestart(state);
  }

  @Override
  public void onSolution(SearchState state) {
    rewind();
    rest.onSolution(state);
  }
}
