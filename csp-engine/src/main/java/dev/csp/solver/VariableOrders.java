package dev.csp.solver;

import dev.csp.engine.branch.ActivityOrder;
import dev.csp.engine.branch.Alternation;
import dev.csp.engine.branch.BuiltInVariableOrder;
import dev.csp.engine.branch.ConflictOrders;
import dev.csp.engine.branch.LastConflict;
import dev.csp.model.IntVar;
import dev.csp.model.Term;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;

/**
 * The built-in variable orders. Ties go to the variable that was added to the model first. Each
 * prints as its name on the command line.
 */
public final class VariableOrders {
  private VariableOrders() {}

  /** Takes the variables in the order that they were added. */
  public static VariableOrder input() {
    return BuiltInVariableOrder.INPUT;
  }

  /**
   * Takes {@code first} in the order given, and then the rest in the order that they were added.
   */
  public static VariableOrder input(List<? extends Term<?>> first) {
    Map<IntVar, Integer> rank = new HashMap<>();
    first.forEach(
        term -> term.encoded().variables().forEach(x -> rank.putIfAbsent(x, rank.size())));
    return smallest((state, x) -> rank.getOrDefault(x, rank.size()));
  }

  /** Takes the variable with the fewest values left: first-fail, or minimum remaining values. */
  public static VariableOrder mostConstrainedFirst() {
    return BuiltInVariableOrder.MOST_CONSTRAINED;
  }

  /** As {@link #mostConstrainedFirst}, with ties going to the highest {@link #degree}. */
  public static VariableOrder mostConstrainedThenDegree() {
    return BuiltInVariableOrder.MOST_CONSTRAINED_DEGREE;
  }

  /** Takes the variable with the highest {@link SearchState#degree}. */
  public static VariableOrder degree() {
    return BuiltInVariableOrder.DEGREE;
  }

  /**
   * Takes the variable with the fewest values for its weight. A weight starts at the number of the
   * variable's constraints, and grows by one whenever it is part of a failure.
   */
  public static VariableOrder domOverWeightedDegree() {
    return ConflictOrders.DOM_WDEG;
  }

  /**
   * As {@link #domOverWeightedDegree}, but a failure weighs less on a variable the more values it
   * has left, and the more of the constraint's variables are open. This is known as ca.cd.
   */
  public static VariableOrder sharedBlame() {
    return ConflictOrders.SHARED_BLAME;
  }

  /**
   * As {@link #domOverWeightedDegree}, but a failure adds one for each time that a variable was
   * pruned since the last open choice. It follows the order known as pick/dom.
   */
  public static VariableOrder prunedMost() {
    return ConflictOrders.PRUNED_MOST;
  }

  /**
   * Takes the variable whose decisions fail most often and most lately, for each of its values.
   * This is known as frba/dom.
   */
  public static VariableOrder failureRate() {
    return ConflictOrders.FAILURE_RATE;
  }

  /**
   * Takes the variable that has had most to do with recent conflicts, as SAT solvers do. It may
   * also branch on the solver's own helper variables, such as the order of two tasks.
   */
  public static VariableOrder activity() {
    return ActivityOrder.ORDER;
  }

  /** Goes back to the variable whose decision failed last, and otherwise follows {@code order}. */
  public static VariableOrder lastConflict(VariableOrder order) {
    return VariableOrder.perSearch(
        order.equals(domOverWeightedDegree()) ? "last-conflict" : "last-conflict, then " + order,
        state -> new LastConflict(order.forSearch(state)));
  }

  /** Follows {@code first} until the search restarts, then {@code second}, and so on by turns. */
  public static VariableOrder alternating(VariableOrder first, VariableOrder second) {
    return VariableOrder.perSearch(
        first + " and " + second + " by turns",
        state -> new Alternation(first.forSearch(state), second.forSearch(state)));
  }

  /** Takes any unassigned variable, as the solver's seed decides. */
  public static VariableOrder random() {
    return BuiltInVariableOrder.RANDOM;
  }

  /**
   * Takes the variable with the smallest {@code score}.
   *
   * <pre>{@code
   * VariableOrder earliestFirst = VariableOrders.smallest((state, task) -> state.min(task));
   * }</pre>
   */
  public static VariableOrder smallest(ToDoubleBiFunction<SearchState, IntVar> score) {
    return state -> {
      List<IntVar> candidates = state.unassigned();
      IntVar best = candidates.get(0);
      double lowest = Double.POSITIVE_INFINITY;
      for (IntVar candidate : candidates) {
        double value = score.applyAsDouble(state, candidate);
        if (value < lowest) {
          lowest = value;
          best = candidate;
        }
      }
      return best;
    };
  }

  /** Takes the variable with the largest {@code score}. */
  public static VariableOrder largest(ToDoubleBiFunction<SearchState, IntVar> score) {
    return smallest((state, x) -> -score.applyAsDouble(state, x));
  }

  /** Returns every built-in order. */
  public static List<VariableOrder> all() {
    return List.of(
        input(),
        mostConstrainedFirst(),
        mostConstrainedThenDegree(),
        degree(),
        domOverWeightedDegree(),
        sharedBlame(),
        prunedMost(),
        failureRate(),
        activity(),
        lastConflict(domOverWeightedDegree()),
        random());
  }
}
