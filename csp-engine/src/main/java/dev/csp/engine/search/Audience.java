package dev.csp.engine.search;

import dev.csp.engine.store.Meter;
import dev.csp.model.Atom;
import dev.csp.model.Relation;
import dev.csp.search.SearchListener;
import java.util.List;

/** Tells the heuristics and listeners what the search does, at no cost if none wants to know. */
final class Audience {
  private final SearchView view;
  private final Heuristics heuristics;
  private final List<SearchListener> listeners;
  private final boolean observed;
  private final ConflictList conflict;

  Audience(SearchView view, Heuristics heuristics, List<SearchListener> listeners) {
    this.view = view;
    this.heuristics = heuristics;
    this.listeners = listeners;
    this.observed = !listeners.isEmpty();
    this.conflict = new ConflictList(view.variables());
  }

  void onDecision(int x, Relation relation, int value, int depth) {
    if (observed && x < view.scratch.length) {
      view.store().meter().spend(Meter.USER_CALL);
      Atom decision = new Atom(view.variables().get(x), relation, value);
      listeners.forEach(listener -> listener.onDecision(decision, depth));
    }
  }

  void onFailure() {
    if (observed || heuristics.mayAdapt()) {
      int[] variables = view.inference.conflict();
      conflict.fill(variables, variables.length);
      heuristics.onFailure(conflict);
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).onFailure(List.copyOf(conflict));
      }
    }
  }

  void onBacktrack(int depth) {
    if (observed) {
      listeners.forEach(listener -> listener.onBacktrack(depth));
    }
  }

  void onRestart() {
    heuristics.onRestart();
    listeners.forEach(SearchListener::onRestart);
  }
}
