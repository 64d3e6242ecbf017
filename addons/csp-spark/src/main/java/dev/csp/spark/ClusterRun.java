package dev.csp.spark;

import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import dev.csp.solver.Part;
import dev.csp.solver.Solver;
import dev.csp.spark.Wave.Arrival;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** One question's waves, as the driver sees them: it watches the limits and adds up the work. */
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
  void wave(List<Part> parts, Task task, Predicate<Arrival> goOn) {
    if (parts.isEmpty() || isStopped()) {
      return;
    }
    waves++;
    solver = parts.get(0).plugin().orElse(solver);
    try (Wave wave = new Wave(spark, parts, task, variables)) {
      while (!wave.isOver() && !isStopped()) {
        Arrival arrival = wave.poll();
        if (arrival != null) {
          tasks++;
          solver = arrival.outcome().solver;
          work = work.plus(arrival.outcome().work());
          if (!goOn.test(arrival)) {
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
  void stopIfUnfinished(Outcome outcome) {
    if (outcome.stoppedBy != null) {
      stoppedBy = outcome.stoppedBy;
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
