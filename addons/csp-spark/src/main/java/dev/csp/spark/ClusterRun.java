package dev.csp.spark;

import dev.csp.search.Answer;
import dev.csp.search.Budget;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import dev.csp.solver.Part;
import dev.csp.solver.Solver;
import dev.csp.spark.SubmittedTasks.Finished;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/**
 * One question as the driver sees it: it watches the limits and adds up the work. A wave is one
 * pass of tasks over the unfinished parts.
 */
final class ClusterRun {
  private final JavaSparkContext spark;
  private final Budget budget;
  private final int variables;
  private String solver = Answer.SHARED_SEARCH;
  private long waves;
  private long tasks;
  private @Nullable Limit stoppedBy;

  ClusterRun(JavaSparkContext spark, Solver settings, int variables) {
    this.spark = spark;
    this.budget = settings.newBudget();
    this.variables = variables;
  }

  /** Passes on the tasks' results until they end, a limit is reached or {@code goOn} says no. */
  void wave(List<Part> parts, PartTask task, Predicate<Finished> goOn) {
    if (parts.isEmpty() || isStopped()) {
      return;
    }
    waves++;
    solver = parts.get(0).plugin().orElse(solver);
    try (SubmittedTasks submitted = new SubmittedTasks(spark, parts, task, variables)) {
      while (!submitted.isOver() && !isStopped()) {
        Finished finished = submitted.poll();
        if (finished != null) {
          tasks++;
          solver = finished.result().solver;
          budget.charge(finished.result().work());
          if (!goOn.test(finished)) {
            return;
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      stoppedBy = Limit.INTERRUPTED;
    }
  }

  /** Ends the run as incomplete if a limit cut this task short. */
  void stopIfUnfinished(PartResult result) {
    if (result.stoppedBy != null) {
      stoppedBy = result.stoppedBy;
    }
  }

  boolean isStopped() {
    if (stoppedBy == null) {
      stoppedBy = budget.reached().orElse(null);
    }
    return stoppedBy != null;
  }

  Report report() {
    Statistics own = Statistics.builder().details(Map.of("waves", waves, "tasks", tasks)).build();

    return new Report(solver, budget.statistics().plus(own), stoppedBy);
  }
}
