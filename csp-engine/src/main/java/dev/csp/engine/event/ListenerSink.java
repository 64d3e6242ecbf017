package dev.csp.engine.event;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.search.SearchListener;
import java.util.List;

/** Tells a user's listeners about the search tree, in terms of the model's own variables. */
public final class ListenerSink implements EventSink {
  private final List<IntVar> variables;
  private final List<SearchListener> listeners;
  private final Meter meter;
  private final ModelVariables conflict;

  public ListenerSink(List<IntVar> variables, List<SearchListener> listeners, Meter meter) {
    this.variables = variables;
    this.listeners = listeners;
    this.meter = meter;
    this.conflict = new ModelVariables(variables);
  }

  @Override
  public void onDecision(int x, Relation relation, int value, int depth) {
    if (x < variables.size()) {
      meter.spend(Meter.USER_CALL);
      Atom decision = new Atom(variables.get(x), relation, value);
      listeners.forEach(listener -> listener.onDecision(decision, depth));
    }
  }

  @Override
  public void onFailure(int[] failed) {
    List<IntVar> copy = List.copyOf(conflict.among(failed, failed.length));
    listeners.forEach(listener -> listener.onFailure(copy));
  }

  @Override
  public void onBacktrack(int depth) {
    listeners.forEach(listener -> listener.onBacktrack(depth));
  }

  @Override
  public void onRestart() {
    listeners.forEach(SearchListener::onRestart);
  }
}
