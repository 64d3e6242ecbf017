package dev.csp.engine.run;

import dev.csp.engine.limit.NodeBudget;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.search.Query;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question, as all the searches that work on it see it.
 *
 * @param cost what to lower, if anything
 * @param budget null if there is no limit on decisions
 */
record Job(
    IncrementalSolver solver,
    Query query,
    @Nullable IntExpr cost,
    Clock clock,
    @Nullable NodeBudget budget) {
  /** Starts the clock. */
  static Job start(IncrementalSolver solver, Query query, @Nullable IntExpr cost) {
    long limit = solver.settings().nodeLimit();
    NodeBudget budget = limit == Settings.UNLIMITED ? null : new NodeBudget(limit);
    return new Job(solver, query, cost, new Clock(solver.settings()), budget);
  }

  Settings settings() {
    return solver.settings();
  }

  List<IntVar> variables() {
    return solver.variables();
  }

  /** Returns the same question about the node that {@code steps} lead to. */
  Job within(List<Step> steps) {
    Query narrowed = query.assuming(steps.stream().map(step -> step.atom(variables())).toList());
    return new Job(solver, narrowed, cost, clock, budget);
  }
}
