package dev.csp.engine.search;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.propagation.InferenceTracer;
import dev.csp.model.Atom;
import dev.csp.model.Relation;
import dev.csp.search.SearchListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the heuristics and listeners what the search does, at no cost if none wants to know. */
final class Audience {
  private final SearchView view;
  private final Heuristics heuristics;
  private final List<SearchListener> listeners;
  private final boolean observed;
  private final @Nullable InferenceTracer tracer;
  private final ConflictList conflict;

  Audience(SearchView view, Heuristics heuristics, List<SearchListener> listeners) {
    this.view = view;
    this.heuristics = heuristics;
    this.listeners = listeners;
    this.observed = !listeners.isEmpty();
    this.tracer = view.inference.tracer();
    this.conflict = new ConflictList(view.variables());
  }

  void onDecision(int x, Relation relation, int value, int depth) {
    if (observed) {
      announce(x, relation, value, depth);
    }
  }

  private void announce(int x, Relation relation, int value, int depth) {
    if (x < view.scratch.length) {
      view.store().meter().spend(Meter.USER_CALL);
      Atom decision = new Atom(view.variables().get(x), relation, value);
      listeners.forEach(listener -> listener.onDecision(decision, depth));
    }
    if (tracer != null) {
      tracer.deciding(x, relation, value, depth);
    }
  }

  /** Says that {@code value} has been taken from {@code x} with no decision. */
  void onTried(int x, int value) {
    if (tracer != null) {
      tracer.tried(x, value);
    }
  }

  void onFailure() {
    if (observed || heuristics.mayAdapt()) {
      int[] variables = view.inference.conflict();
      conflict.fill(variables, variables.length);
      heuristics.onFailure(conflict);
      if (tracer != null) {
        tracer.failed();
      }
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).onFailure(List.copyOf(conflict));
      }
    }
  }

  void onBacktrack(int depth) {
    if (observed) {
      if (tracer != null) {
        tracer.followSearch();
      }
      listeners.forEach(listener -> listener.onBacktrack(depth));
    }
  }

  void onRestart() {
    heuristics.onRestart();
    listeners.forEach(SearchListener::onRestart);
  }
}
