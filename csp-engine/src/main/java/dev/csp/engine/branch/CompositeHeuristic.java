package dev.csp.engine.branch;

import dev.csp.model.IntVar;
import dev.csp.search.Heuristic;
import dev.csp.search.SearchState;
import java.util.ArrayList;
import java.util.List;

/** A heuristic that is made of others, all of which hear of every event. */
public abstract class CompositeHeuristic implements Heuristic {
  private final List<Heuristic> parts = new ArrayList<>();

  /** Returns {@code part}, which will be told of the events. */
  protected final <H extends Heuristic> H include(H part) {
    parts.add(part);
    return part;
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    parts.forEach(part -> part.onFailure(state, conflict));
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    parts.forEach(part -> part.onAnalysis(state, involved));
  }

  @Override
  public void onRestart(SearchState state) {
    parts.forEach(part -> part.onRestart(state));
  }

  @Override
  public void onSolution(SearchState state) {
    parts.forEach(part -> part.onSolution(state));
  }
}
