package dev.csp.spark;

import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import dev.csp.solver.Part;
import dev.csp.solver.Solver;
import dev.csp.spark.SubmittedTasks.Finished;
import java.time.Duration;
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
  private final Solver settings;
  private final int variables;
  private final long startedAt = System.nanoTime();
  private String solver = Answer.SHARED_SEARCH;
  private Statistics work = Statistics.builder().build();
  private long waves;
  private long tasks;
  private @Nullable Limit stoppedBy;

  ClusterRun(JavaSparkContext spark, Solver settings, int variables) {
    this.spark = spark;
    this.settings = settings;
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
          work = work.plus(finished.result().work());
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
    if (stoppedBy != null) {
      return true;
    }
    if (settings.cancellation().filter(Cancellation::isCancelled).isPresent()) {
      stoppedBy = Limit.CANCELLED;
    } else if (Thread.currentThread().isInterrupted()) {
      stoppedBy = Limit.INTERRUPTED;
    } else if (settings.timeLimit().filter(limit -> elapsed().compareTo(limit) >= 0).isPresent()) {
      stoppedBy = Limit.TIME;
    }
    return stoppedBy != null;
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedAt);
  }

  Report report() {
    Statistics own =
        Statistics.builder()
            .elapsed(elapsed())
            .details(Map.of("waves", waves, "tasks", tasks))
            .build();
    return new Report(solver, work.plus(own), stoppedBy);
  }
}
