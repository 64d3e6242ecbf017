package dev.csp.engine.search;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.model.Relation;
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
  private final @Nullable SavedValues helperValues;
  private Relation chosenRelation = Relation.EQ;

  Heuristics(SearchView view, Strategy strategy, @Nullable PartialAssignment hints) {
    this.hints = hints;
    this.involved = new ConflictList(view.variables());
    this.view = view;
    this.variableOrder = strategy.variableOrder().orElseThrow().forSearch(view);
    this.valueOrder = strategy.valueOrder().orElseThrow().forSearch(view);
    this.helperValues = helperValues(view, variableOrder, valueOrder);
    this.mayAdapt =
        !(variableOrder instanceof BuiltInVariableOrder && valueOrder instanceof BuiltInValueOrder);
  }

  /** A user's value order never sees the helper variables that activity may choose. */
  private static @Nullable SavedValues helperValues(
      SearchView view, VariableOrder variables, ValueOrder values) {
    if (values instanceof SavedValues saved) {
      return saved;
    }
    return mayChooseHelpers(variables) && !(values instanceof BuiltInValueOrder)
        ? new SavedValues(view, SavedValues.Memory.BOTH, x -> true, BuiltInValueOrder.ASCENDING)
        : null;
  }

  private static boolean mayChooseHelpers(VariableOrder order) {
    return order instanceof ActivityOrder || order instanceof Alternation;
  }

  boolean mayChooseHelpers() {
    return mayChooseHelpers(variableOrder);
  }

  /** Returns whether either order may want to hear of failures and solutions. */
  boolean mayAdapt() {
    return mayAdapt;
  }

  int chooseVariable() {
    VariableOrder order =
        variableOrder instanceof Alternation both ? both.leading() : variableOrder;
    if (order instanceof BuiltInVariableOrder builtIn) {
      return builtIn.choose(view);
    }
    if (order instanceof ActivityOrder activity) {
      return activity.choose();
    }
    view.store().meter().spend(Meter.USER_CALL);
    IntVar chosen = order.select(view);
    if (chosen == null || view.isAssigned(chosen)) {
      throw new IllegalStateException(
          "The variable order chose " + chosen + "; it must choose one of state.unassigned()");
    }
    return view.unassigned.isOffered(chosen.index())
        ? chosen.index()
        : view.unassigned.firstOffered();
  }

  /** Returns a value, or a bound if {@code mayBound}; {@link #chosenRelation} then says which. */
  int chooseValue(int x, boolean mayBound) {
    chosenRelation = Relation.EQ;
    if (x >= view.scratch.length) {
      return helperValues == null ? view.store().min(x) : helperValues.chooseForHelper(x);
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
    Atom branch =
        mayBound
            ? valueOrder.decide(view, variable)
            : Atom.eq(variable, valueOrder.select(view, variable));
    check(branch, variable);
    chosenRelation = branch.relation();
    return branch.value();
  }

  Relation chosenRelation() {
    return chosenRelation;
  }

  private void check(Atom branch, IntVar variable) {
    int value = branch.value();
    boolean divides =
        switch (branch.relation()) {
          case EQ -> view.store().contains(variable.index(), value);
          case LE -> view.min(variable) <= value && value < view.max(variable);
          case GE -> view.min(variable) < value && value <= view.max(variable);
          default -> false;
        };
    if (!branch.variable().equals(variable) || (!divides && branch.relation() != Relation.EQ)) {
      throw new IllegalStateException(
          "The value order chose "
              + branch
              + "; it must choose a value of "
              + variable
              + ", or a bound that divides its values");
    }
    if (!divides) {
      throw new IllegalStateException(
          "The value order chose "
              + value
              + ", which is not a remaining value of "
              + variable
              + "; check it with state.contains");
    }
  }

  void onFailure(List<IntVar> conflict) {
    variableOrder.onFailure(view, conflict);
    valueOrder.onFailure(view, conflict);
  }

  /** Passes on the first {@code count} of the store's {@code variables}. */
  void onAnalysis(int[] variables, int count) {
    involved.fill(variables, count);
    tell(variableOrder, variables, count);
    valueOrder.onAnalysis(view, involved);
  }

  private void tell(VariableOrder order, int[] variables, int count) {
    if (order instanceof Alternation both) {
      tell(both.leading(), variables, count);
      tell(both.waiting(), variables, count);
    } else if (order instanceof ActivityOrder activity) {
      activity.bump(variables, count);
    } else {
      order.onAnalysis(view, involved);
    }
  }

  void onRestart() {
    variableOrder.onRestart(view);
    valueOrder.onRestart(view);
  }

  void onSolution() {
    variableOrder.onSolution(view);
    valueOrder.onSolution(view);
    if (helperValues != null && !helperValues.equals(valueOrder)) {
      helperValues.onSolution(view);
    }
  }
}
