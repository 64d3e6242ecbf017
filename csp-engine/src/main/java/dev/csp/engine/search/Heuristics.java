package dev.csp.engine.search;

import dev.csp.engine.store.Meter;
import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The two orders of one search. What a user's order returns is checked; a built-in is trusted. */
final class Heuristics {
  private final SearchView view;
  private final VariableOrder variableOrder;
  private final ValueOrder valueOrder;
  private final boolean mayAdapt;
  private final ConflictList involved;
  private final @Nullable PartialAssignment hints;

  Heuristics(SearchView view, Strategy strategy, @Nullable PartialAssignment hints) {
    this.hints = hints;
    this.involved = new ConflictList(view.variables());
    this.view = view;
    this.variableOrder = strategy.variableOrder().orElseThrow().forSearch(view);
    this.valueOrder = strategy.valueOrder().orElseThrow().forSearch(view);
    this.mayAdapt =
        !(variableOrder instanceof BuiltInVariableOrder && valueOrder instanceof BuiltInValueOrder);
  }

  /** Returns whether either order may want to hear of failures and solutions. */
  boolean mayAdapt() {
    return mayAdapt;
  }

  int chooseVariable() {
    if (variableOrder instanceof BuiltInVariableOrder builtIn) {
      return builtIn.choose(view);
    }
    if (variableOrder instanceof ActivityOrder activity) {
      return activity.choose();
    }
    view.store().meter().spend(Meter.USER_CALL);
    IntVar chosen = variableOrder.select(view);
    if (chosen == null || view.isAssigned(chosen)) {
      throw new IllegalStateException(
          "The variable order chose " + chosen + "; it must choose one of state.unassigned()");
    }
    return view.unassigned.isOffered(chosen.index())
        ? chosen.index()
        : view.unassigned.firstOffered();
  }

  int chooseValue(int x) {
    if (x >= view.scratch.length) {
      return valueOrder instanceof SavedValues saved
          ? saved.chooseForHelper(x)
          : view.store().min(x);
    }
    if (hints != null) {
      IntVar variable = view.variables().get(x);
      if (hints.isAssigned(variable) && view.contains(variable, hints.value(variable))) {
        return hints.value(variable);
      }
    }
    if (valueOrder instanceof BuiltInValueOrder builtIn) {
      return builtIn.choose(view, x);
    }
    view.store().meter().spend(Meter.USER_CALL);
    IntVar variable = view.variables().get(x);
    int value = valueOrder.select(view, variable);
    if (!view.store().contains(x, value)) {
      throw new IllegalStateException(
          "The value order chose "
              + value
              + ", which is not a remaining value of "
              + variable
              + "; check it with state.contains");
    }
    return value;
  }

  void onFailure(List<IntVar> conflict) {
    variableOrder.onFailure(view, conflict);
    valueOrder.onFailure(view, conflict);
  }

  /** Passes on the first {@code count} of the store's {@code variables}. */
  void onAnalysis(int[] variables, int count) {
    involved.fill(variables, count);
    if (variableOrder instanceof ActivityOrder activity) {
      activity.bump(variables, count);
    } else {
      variableOrder.onAnalysis(view, involved);
    }
    valueOrder.onAnalysis(view, involved);
  }

  void onRestart() {
    variableOrder.onRestart(view);
    valueOrder.onRestart(view);
  }

  void onSolution() {
    variableOrder.onSolution(view);
    valueOrder.onSolution(view);
  }
}
