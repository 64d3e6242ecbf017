package dev.csp.flatzinc;

import dev.csp.flatzinc.GuidedValues.Recall;
import dev.csp.flatzinc.PhasedOrder.Stage;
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
final class Guidance {
  private static final int FAILURES_PER_RUN = 100;

  /** By the variable's index, and null where no annotation names it. */
  final @Nullable ValueChoice[] choices;

  final Map<IntVar, Long> warmStart = new HashMap<>();
  final BitSet higherIsBetter = new BitSet();
  final @Nullable IntVar objective;

  private final List<Stage> stages = new ArrayList<>();
  private final @Nullable Restarts restarts;
  private final boolean hasNoAdvice;

  Guidance(Items items, Annotations annotations, Variables variables, Model model) {
    this.choices = new ValueChoice[model.variables().size()];
    this.restarts = annotations.restarts;
    this.objective =
        items.objective() != null && variables.termOf(items.objective()) instanceof IntVar x
            ? x
            : null;
    for (Annotations.Phase phase : annotations.phases) {
      List<IntVar> fresh = new ArrayList<>();
      for (Unknown unknown : phase.unknowns()) {
        if (variables.termOf(unknown) instanceof IntVar x && choices[x.index()] == null) {
          choices[x.index()] = phase.valueChoice();
          fresh.add(x);
        }
      }
      if (!fresh.isEmpty()) {
        stages.add(new Stage(fresh, phase.variableChoice()));
      }
    }
    annotations.warmStart.forEach(
        (unknown, value) -> {
          if (variables.termOf(unknown.root()) instanceof IntVar x) {
            warmStart.putIfAbsent(x, unknown.sign * (value - unknown.offset));
          }
        });
    for (Unknown unknown : Leanings.upwards(items)) {
      if (variables.termOf(unknown) instanceof IntVar x) {
        higherIsBetter.set(x.index());
      }
    }
    this.hasNoAdvice =
        stages.isEmpty()
            && warmStart.isEmpty()
            && objective == null
            && model.variables().stream()
                .allMatch(x -> x.domain().size() <= GuidedValues.MAX_TRIED);
  }

  /** Returns the variables that the search annotations name. */
  Stream<IntVar> searched() {
    return stages.stream().flatMap(stage -> stage.variables().stream());
  }

  /** Returns the search that the annotations describe, or the free one if there are none. */
  Strategy annotated(boolean enumerating) {
    if (stages.isEmpty()) {
      Strategy free = free(enumerating);
      return restarts == null ? free : free.withLearning(true).withRestarts(restarts);
    }
    // Without nogoods, each restart would only repeat the run before it.
    boolean learns = !enumerating || restarts != null;
    return Strategy.open()
        .withVariableOrder(phased(learns ? VariableOrders.activity() : VariableOrders.input()))
        .withValueOrder(values(Recall.NEVER))
        .withLearning(learns)
        .withRestarts(restarts == null ? Restarts.never() : restarts);
  }

  /** Returns a search that takes turns between the annotations and what it has learnt. */
  Strategy free(boolean enumerating) {
    if (enumerating) {
      return Strategy.open().withValueOrder(values(Recall.NEVER));
    }
    if (hasNoAdvice) {
      return Strategy.open();
    }
    VariableOrder activity = VariableOrders.activity();
    return Strategy.open()
        .withVariableOrder(
            stages.isEmpty() ? activity : VariableOrders.alternating(phased(activity), activity))
        .withValueOrder(values(stages.isEmpty() ? Recall.ALWAYS : Recall.EVERY_OTHER_RUN))
        .withLearning(true)
        .withRestarts(Restarts.luby(FAILURES_PER_RUN));
  }

  private VariableOrder phased(VariableOrder rest) {
    return VariableOrder.perSearch("annotated", state -> new PhasedOrder(state, stages, rest));
  }

  private ValueOrder values(Recall recall) {
    return ValueOrder.perSearch("annotated", state -> new GuidedValues(state, this, recall));
  }
}
