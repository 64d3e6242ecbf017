package dev.csp.flatzinc.search;

import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.ParsedModel;
import dev.csp.flatzinc.search.AnnotatedValueOrder.Recall;
import dev.csp.flatzinc.search.AnnotatedVariableOrder.Stage;
import dev.csp.flatzinc.translate.VariableMap;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Restarts;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a file suggests about how to search its model, and the strategies that follow. */
public final class SearchStrategies {
  private static final int FAILURES_PER_RUN = 100;

  /** By the variable's index, and null where no annotation names it. */
  final @Nullable ValueChoice[] choices;

  final Map<IntVar, Long> warmStart = new HashMap<>();
  final BitSet higherIsBetter = new BitSet();
  final BitSet inObjective = new BitSet();
  final @Nullable IntExpr objective;

  private final List<Stage> stages = new ArrayList<>();
  private final @Nullable Restarts restarts;
  private final Map<IntVar, IntVar> highDigits;
  private final boolean guidesValues;

  public SearchStrategies(
      ParsedModel parsed,
      SearchAnnotations annotations,
      List<DeclaredVariable> betterHigh,
      VariableMap variables,
      Model model) {
    this.choices = new ValueChoice[model.variables().size()];
    this.highDigits = variables.highDigits();
    this.restarts = annotations.restarts;
    this.objective = parsed.objective() == null ? null : variables.termOf(parsed.objective());
    if (objective != null) {
      objective.variables().forEach(x -> inObjective.set(x.index()));
    }
    for (SearchAnnotations.Phase phase : annotations.phases) {
      List<IntVar> fresh = new ArrayList<>();
      for (DeclaredVariable declared : phase.variables()) {
        for (IntVar x : variables.digitsOf(declared)) {
          if (choices[x.index()] == null) {
            choices[x.index()] = phase.valueChoice();
            fresh.add(x);
          }
        }
      }
      if (!fresh.isEmpty()) {
        stages.add(new Stage(fresh, phase.variableChoice()));
      }
    }
    annotations.warmStart.forEach(
        (declared, value) -> {
          if (variables.termOf(declared.root()) instanceof IntVar x) {
            warmStart.putIfAbsent(x, declared.sign * (value - declared.offset));
          }
        });
    betterHigh.forEach(
        declared -> variables.digitsOf(declared).forEach(x -> higherIsBetter.set(x.index())));
    this.guidesValues =
        !warmStart.isEmpty()
            || !inObjective.isEmpty()
            || !highDigits.isEmpty()
            || model.variables().stream()
                .anyMatch(x -> x.domain().size() > AnnotatedValueOrder.MAX_TRIED);
  }

  /** Returns the variables that the search annotations name. */
  public Stream<IntVar> searched() {
    return stages.stream().flatMap(stage -> stage.variables().stream());
  }

  /** Returns the search that the annotations describe, or the free one if there are none. */
  public Strategy annotated() {
    if (stages.isEmpty()) {
      return restarts == null ? free() : free().withLearning(true).withRestarts(restarts);
    }
    return Strategy.open()
        .withVariableOrder(phased(stages))
        .withValueOrder(values(Recall.NEVER))
        .withLearning(true)
        .withRestarts(restarts == null ? Restarts.never() : restarts);
  }

  /** Returns a search that takes turns between the annotations and what it has learnt. */
  public Strategy free() {
    if (stages.isEmpty() && !guidesValues) {
      return Strategy.open();
    }
    VariableOrder activity = highDigits.isEmpty() ? VariableOrders.activity() : phased(List.of());
    return Strategy.open()
        .withVariableOrder(
            stages.isEmpty() ? activity : VariableOrders.alternating(phased(stages), activity))
        .withValueOrder(values(stages.isEmpty() ? Recall.ALWAYS : Recall.EVERY_OTHER_RUN))
        .withLearning(true)
        .withRestarts(Restarts.luby(FAILURES_PER_RUN));
  }

  /**
   * Returns a search for all solutions. Learning can slow that tenfold or be the only way to the
   * first, so it is left to the solver, as is all else that the file has no reason to choose.
   */
  public Strategy listing(boolean free) {
    if (!free && restarts != null) {
      // Without nogoods, each restart would only repeat the run before it.
      return annotated();
    }
    List<Stage> followed = free ? List.of() : stages;
    Strategy values = Strategy.open().withValueOrder(values(Recall.NEVER));
    if (!followed.isEmpty() || !highDigits.isEmpty()) {
      return values.withVariableOrder(phased(followed));
    }
    return guidesValues ? values : Strategy.open();
  }

  private VariableOrder phased(List<Stage> first) {
    return VariableOrder.perSearch(
        "annotated",
        state -> new AnnotatedVariableOrder(state, first, VariableOrders.activity(), highDigits));
  }

  private ValueOrder values(Recall recall) {
    return ValueOrder.perSearch("annotated", state -> new AnnotatedValueOrder(state, this, recall));
  }
}
