package dev.csp.flatzinc.search;

import dev.csp.flatzinc.translate.VariableMap;
import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Restarts;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import dev.csp.solver.SearchPhases;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The search annotations, in terms of the model's variables and the solver's strategies. */
public final class AnnotatedSearch {
  private static final int FAILURES_PER_RUN = 100;

  private final List<IntVar> searched = new ArrayList<>();
  private final Map<IntVar, Integer> warmStart = new HashMap<>();
  private final @Nullable Restarts restarts;
  private final Map<IntVar, IntVar> highDigits;
  private @Nullable SearchPhases phases;

  public AnnotatedSearch(SearchAnnotations annotations, VariableMap variables) {
    this.restarts = annotations.restarts;
    this.highDigits = variables.highDigits();
    for (SearchAnnotations.IntSearch search : annotations.searches) {
      add(
          search.variables().stream().flatMap(x -> variables.digitsOf(x).stream()).toList(),
          search.variableOrder(),
          search.valueOrder());
    }
    annotations.warmStart.forEach(
        (declared, value) -> {
          if (variables.termOf(declared) instanceof IntVar x && x.domain().contains(value)) {
            warmStart.putIfAbsent(x, value.intValue());
          }
        });
  }

  private void add(List<IntVar> group, VariableOrder variableOrder, ValueOrder valueOrder) {
    if (searched.addAll(group)) {
      phases =
          phases == null
              ? SearchPhases.first(group, variableOrder, valueOrder)
              : phases.then(group, variableOrder, valueOrder);
    }
  }

  /** Returns the variables that the search annotations name. */
  public List<IntVar> searched() {
    return searched;
  }

  public PartialAssignment warmStart() {
    return PartialAssignment.of(warmStart);
  }

  /** Returns the search for one solution or the best, in which annotations bind unless free. */
  public Strategy finding(boolean free) {
    Strategy strategy = Strategy.open();
    if (phases != null) {
      strategy = free ? phases.asAdvice() : phases.strategy().withLearning(true);
    } else if (!highDigits.isEmpty()) {
      strategy = strategy.withLearning(true).withRestarts(Restarts.luby(FAILURES_PER_RUN));
    }
    return byDigits(
        free || restarts == null ? strategy : strategy.withLearning(true).withRestarts(restarts));
  }

  /**
   * Returns the search for all solutions. Learning can slow that tenfold or be the only way to the
   * first, so it is left to the solver.
   */
  public Strategy listing(boolean free) {
    if (!free && restarts != null) {
      // Without nogoods, each restart would only repeat the run before it.
      return finding(false);
    }
    return byDigits(free || phases == null ? Strategy.open() : phases.strategy());
  }

  private Strategy byDigits(Strategy strategy) {
    VariableOrder order = strategy.variableOrder().orElse(VariableOrders.activity());
    return highDigits.isEmpty()
        ? strategy
        : strategy.withVariableOrder(new HighDigitFirst(order, highDigits));
  }
}
