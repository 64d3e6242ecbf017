package dev.csp.engine.branch;

import com.google.common.collect.ObjectArrays;
import dev.csp.model.IntVar;
import dev.csp.search.Heuristic;
import dev.csp.search.SearchState;
import java.util.List;

/** A heuristic that is made of others, all of which hear of every event. */
public abstract class CompositeHeuristic implements Heuristic {
  /** An array, so that passing an event on allocates nothing. */
  private Heuristic[] parts = {};

  /** Returns {@code part}, which will be told of the events. */
  protected final <H extends Heuristic> H include(H part) {
    parts = ObjectArrays.concat(parts, part);
    return part;
  }

  @Override
  public void onFailure(SearchState state, List<IntVar> conflict) {
    for (Heuristic part : parts) {
      part.onFailure(state, conflict);
    }
  }

  @Override
  public void onAnalysis(SearchState state, List<IntVar> involved) {
    for (Heuristic part : parts) {
      part.onAnalysis(state, involved);
    }
  }

  @Override
  public void onRestart(SearchState state) {
    for (Heuristic part : parts) {
      part.onRestart(state);
    }
  }

  @Override
  public void onSolution(SearchState state) {
    for (Heuristic part : parts) {
      part.onSolution(state);
    }
  }
}
