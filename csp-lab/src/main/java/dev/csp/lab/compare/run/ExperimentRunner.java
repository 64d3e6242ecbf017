package dev.csp.lab.compare.run;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.csp.lab.page.Units;
import dev.csp.problem.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;

/**
 * Makes an experiment's runs. Each round takes every strategy once over every instance, so that
 * whatever else slows the machine falls on all alike, and an early stop leaves a fair picture.
 */
public final class ExperimentRunner {
  private final ExperimentPlan plan;
  private final List<RunLog> logs;
  private final DoubleConsumer progress;
  private final Random shuffler = new Random(0);
  private final double steps;
  private long stepsDone;
  private boolean cancelled;

  public ExperimentRunner(
      ExperimentPlan plan, List<SolverConfiguration> configurations, DoubleConsumer progress) {
    this.plan = plan;
    this.logs = configurations.stream().map(RunLog::new).collect(toCollection(ArrayList::new));
    this.progress = progress;
    this.steps = (double) plan.repeats() * plan.seeds().size() * plan.instances().size();
  }

  public List<RunLog> logs() {
    return logs;
  }

  /** Returns whether every run was made. */
  public boolean runAll() {
    List<RunLog> order = warmUp();
    for (int repeat = 0; repeat < plan.repeats() && !cancelled; repeat++) {
      for (long seed : plan.seeds()) {
        runRound(order, seed);
        logs.removeIf(ExperimentRunner::isIdlePlugin);
        order.retainAll(logs);
      }
    }
    return !cancelled;
  }

  private void runRound(List<RunLog> order, long seed) {
    for (BenchmarkInstance instance : plan.instances()) {
      if (shouldStop()) {
        return;
      }
      Problem problem = instance.build();
      for (int i = 0; i < order.size(); i++) {
        RunLog log = order.get(i);
        if (isDue(log, instance, seed)) {
          attempt(log, instance, problem, seed, plan.timeLimit())
              .ifPresent(run -> log.add(instance, run));
        }
        progress.accept((stepsDone + (i + 1.0) / order.size()) / steps);
      }
      stepsDone++;
      Collections.shuffle(order, shuffler);
    }
  }

  /**
   * With one seed a search repeats exactly, so one that was stopped would only be stopped again.
   */
  private boolean isDue(RunLog log, BenchmarkInstance instance, long seed) {
    return log.runsOn(instance).stream()
        .filter(run -> run.seed() == seed)
        .findFirst()
        .map(
            first ->
                first.finished()
                    && (plan.repeatsSlowRuns() || first.seconds() <= ExperimentPlan.SLOW_SECONDS))
        .orElse(true);
  }

  private static boolean isIdlePlugin(RunLog log) {
    return log.configuration().kind() == SolverConfiguration.Kind.PLUGIN
        && log.canBeRanked()
        && log.runs().allMatch(TimedRun::bySharedSearch);
  }

  /**
   * Gives each strategy the same time, by turns. Returns them with the quickest first, so that an
   * experiment that is stopped in its first round has something to show.
   */
  private List<RunLog> warmUp() {
    double[] left = new double[logs.size()];
    Arrays.fill(left, Units.seconds(plan.warmUp()));
    Multiset<RunLog> finished = HashMultiset.create();
    for (BenchmarkInstance instance : Iterables.cycle(plan.instances())) {
      if (shouldStop() || DoubleStream.of(left).allMatch(seconds -> seconds <= 0)) {
        break;
      }
      Problem problem = instance.build();
      for (int i = 0; i < left.length; i++) {
        if (left[i] > 0) {
          Duration limit = Units.duration(Math.min(left[i], Units.seconds(plan.timeLimit())));
          Optional<TimedRun> run =
              attempt(logs.get(i), instance, problem, plan.seeds().get(0), limit);
          left[i] -= run.map(TimedRun::seconds).orElse(left[i]);
          finished.add(logs.get(i), run.filter(TimedRun::finished).isPresent() ? 1 : 0);
          progress.accept(0);
        }
      }
    }
    List<RunLog> order = new ArrayList<>(Lists.reverse(logs));
    order.sort(comparingInt(log -> -finished.count(log)));
    return order;
  }

  private Optional<TimedRun> attempt(
      RunLog log, BenchmarkInstance instance, Problem problem, long seed, Duration limit) {
    if (log.failure().isPresent() || shouldStop()) {
      return Optional.empty();
    }
    try {
      TimedRun run =
          TimedRun.of(
              log.configuration(),
              instance,
              problem,
              plan.applyTo(log.configuration().solver(), seed, limit));
      cancelled = run.wasCancelled();
      return cancelled ? Optional.empty() : Optional.of(run);
    } catch (
        Throwable thrown) { // Even a stack overflow in a heuristic leaves the other rows sound.
      log.spoil(new RunLog.Failure(instance, seed, thrown));
      return Optional.empty();
    }
  }

  private boolean shouldStop() {
    cancelled |= plan.isCancelled();
    return cancelled;
  }
}
