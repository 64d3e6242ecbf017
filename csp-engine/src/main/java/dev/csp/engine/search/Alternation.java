package dev.csp.engine.search;

import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.List;

/** Two orders that change places at each restart. Both hear of everything. */
public final class Alternation implements VariableOrder {
  private VariableOrder leading;
  private VariableOrder waiting;

  public Alternation(VariableOrder first, VariableOrder second) {
    this.leading = first;
    this.waiting = second;
  }

  /** Returns the order whose turn it is, for the search to use directly. */
  VariableOrder leading() {
    return leading;
  }

  VariableOrder waiting() {
    return waiting;
  }

  @Override
  public IntVar select(SearchState state) {
    return leading.select(state);
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    leading.onFailure(state, conflict);
    waiting.onFailure(state, conflict);
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    leading.onAnalysis(state, involved);
    waiting.onAnalysis(state, involved);
  }

  @Override
  public void onRestart(SearchState state) {
    VariableOrder last = leading;
    leading = waiting;
    waiting = last;
    leading.onRestart(state);
    waiting.onRestart(state);
  }

  @Override
  public void onSolution(SearchState state) {
    leading.onSolution(state);
    waiting.onSolution(state);
  }
}
