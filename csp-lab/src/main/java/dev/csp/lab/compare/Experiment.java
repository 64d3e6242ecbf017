package dev.csp.lab.compare;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.csp.lab.compare.rank.ExperimentResults;
import dev.csp.lab.compare.run.BenchmarkInstance;
import dev.csp.lab.compare.run.ExperimentPlan;
import dev.csp.lab.compare.run.ExperimentRunner;
import dev.csp.lab.compare.run.InstanceSurvey;
import dev.csp.lab.compare.run.LineUp;
import dev.csp.lab.compare.run.SolverConfiguration;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.search.Cancellation;
import dev.csp.search.Strategy;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs every strategy on every instance with every seed, and ranks them.
 *
 * <pre>{@code
 * Standings standings =
 *     Experiment.builder()
 *         .instance("my puzzle", model)
 *         .strategy("my order", Solver.builder().variableOrder(myOrder).build())
 *         .lineUp()
 *         .build()
 *         .run();
 * System.out.println(standings);
 * }</pre>
 *
 * <p>Every strategy is warmed up first. Runs take place one at a time on the calling thread, in a
 * shuffled order, and all have the same time limit. A strategy that throws spoils only its own row.
 */
public final class Experiment {
  private final ExperimentPlan plan;
  private final List<SolverConfiguration> strategies;
  private final @Nullable Solver lineUpBase;
  private final DoubleConsumer progress;

  private Experiment(
      ExperimentPlan plan,
      List<SolverConfiguration> strategies,
      @Nullable Solver lineUpBase,
      DoubleConsumer progress) {
    this.plan = plan;
    this.strategies = strategies;
    this.lineUpBase = lineUpBase;
    this.progress = progress;
  }

  /** Returns a builder, which needs at least one instance. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Makes the runs. If cancelled or interrupted, it returns the standings of those that have ended.
   * What an instance's factory throws is passed on, before any run.
   *
   * @throws IllegalArgumentException if a strategy has the name of a plug-in's row or a method's
   */
  public Standings run() {
    InstanceSurvey survey = InstanceSurvey.of(plan);
    List<SolverConfiguration> configurations = new ArrayList<>(strategies);
    configurations.addAll(LineUp.specialists(plan.instances(), survey, lineUpBase));
    checkNames(configurations);
    ExperimentRunner runner = new ExperimentRunner(plan, configurations, progress);
    boolean whole = runner.runAll();
    return new Standings(new ExperimentResults(plan, survey, runner.logs(), !whole));
  }

  private static void checkNames(List<SolverConfiguration> configurations) {
    Set<String> names = new HashSet<>();
    for (SolverConfiguration configuration : configurations) {
      checkArgument(
          names.add(configuration.name()),
          "Two strategies are called \"%s\"; give yours another name",
          configuration.name());
    }
  }

  /**
   * Collects an experiment's instances, strategies and settings. A setting that is out of range
   * throws {@link IllegalArgumentException}.
   */
  public static final class Builder {
    private static final int FEW_INSTANCES = 10;
    private static final long LONGEST_LIMIT_MILLIS = 3000;
    private static final long SHORTEST_LIMIT_MILLIS = 100;

    private final List<BenchmarkInstance> instances = new ArrayList<>();
    private final List<SolverConfiguration> strategies = new ArrayList<>();
    private @Nullable Solver lineUpBase;
    private @Nullable List<Long> seeds;
    private @Nullable Integer repeats;
    private @Nullable Duration timeLimit;
    private Duration warmUp = Duration.ofMillis(250);
    private @Nullable Cancellation cancellation;
    private DoubleConsumer progress = share -> {};
    private String command = "";

    private Builder() {}

    /** Adds the problem of finding one solution of {@code model}. */
    public Builder instance(String name, Model model) {
      return instance(name, Problem.of(model));
    }

    /**
     * Adds a problem, with its own question and its own choices for what a strategy leaves open.
     */
    public Builder instance(String name, Problem problem) {
      requireNonNull(problem);
      return instance(ProblemInstance.of(name, () -> problem));
    }

    /** Adds an instance. */
    public Builder instance(ProblemInstance instance) {
      instances.add(instance.instance);
      return this;
    }

    /** Adds an instance for each size from {@code first} to {@code last}, inclusive. */
    public Builder sizes(String family, int first, int last, IntFunction<? extends Problem> sized) {
      requireNonNull(sized);
      checkArgument(first <= last, "Give the smaller size first, not %s and then %s", first, last);
      IntStream.rangeClosed(first, last)
          .forEach(size -> instance(ProblemInstance.ofSize(family, size, () -> sized.apply(size))));
      return this;
    }

    /**
     * Adds a row for {@code solver}, whose seed and time limit are replaced by the experiment's. It
     * keeps no checkpoint.
     */
    public Builder strategy(String name, Solver solver) {
      strategies.add(
          new SolverConfiguration(
              requireNonNull(name), requireNonNull(solver), SolverConfiguration.Kind.STRATEGY));
      return this;
    }

    /**
     * Adds the usual rows, on one thread each: from plain backtracking to the default search, and a
     * plug-in if one answers. An experiment with no strategy runs these.
     */
    public Builder lineUp() {
      return lineUp(LineUp.BASE);
    }

    /**
     * As {@link #lineUp()}, with the threads and node limit of {@code base}. If that has no
     * plug-ins, none has a row. To compare one that is not installed, add it with {@link
     * #strategy}.
     */
    public Builder lineUp(Solver base) {
      lineUpBase = base.toBuilder().strategy(Strategy.open()).build();
      return this;
    }

    /** Sets the seeds. The default is 0, 1 and 2, or just 0 for more than ten instances. */
    public Builder seeds(long... values) {
      checkArgument(values.length > 0, "Give at least one seed");
      seeds = LongStream.of(values).distinct().boxed().toList();
      return this;
    }

    /**
     * Sets how often each run is made, unless it hits its limit. The default is three times, or
     * once if it takes over a second.
     */
    public Builder repeats(int count) {
      checkArgument(count >= 1, "The number of repeats must be at least 1, not %s", count);
      repeats = count;
      return this;
    }

    /**
     * Sets each run's time limit. The default is 3 s; more than ten instances share 30 s, with at
     * least 0.1 s each.
     */
    public Builder timeLimit(Duration limit) {
      checkArgument(
          !limit.isNegative() && !limit.isZero(), "A time limit must be above zero, not %s", limit);
      timeLimit = limit;
      return this;
    }

    /** Sets how long each strategy runs before anything is measured. The default is 250 ms. */
    public Builder warmUp(Duration each) {
      checkArgument(!each.isNegative(), "A warm-up cannot be negative: %s", each);
      warmUp = each;
      return this;
    }

    /** Lets another thread end the experiment through {@code token}. */
    public Builder cancellation(Cancellation token) {
      cancellation = requireNonNull(token);
      return this;
    }

    /** Sets who is told, between runs, the share of the work done, from 0 to 1. */
    public Builder onProgress(DoubleConsumer consumer) {
      progress = requireNonNull(consumer);
      return this;
    }

    /** Sets the command that repeats the experiment, for the HTML report to show. */
    public Builder command(String text) {
      command = requireNonNull(text);
      return this;
    }

    /**
     * Returns an experiment with these settings.
     *
     * @throws IllegalStateException if there is no instance
     * @throws IllegalArgumentException if two strategies have the same name
     */
    public Experiment build() {
      checkState(!instances.isEmpty(), "An experiment needs a problem; add one with instance()");
      long shared =
          LONGEST_LIMIT_MILLIS * FEW_INSTANCES / Math.max(FEW_INSTANCES, instances.size());
      ExperimentPlan plan =
          new ExperimentPlan(
              List.copyOf(instances),
              requireNonNullElse(
                  seeds, instances.size() <= FEW_INSTANCES ? List.of(0L, 1L, 2L) : List.of(0L)),
              requireNonNullElse(repeats, 3),
              repeats != null,
              requireNonNullElse(
                  timeLimit, Duration.ofMillis(Math.max(SHORTEST_LIMIT_MILLIS, shared))),
              warmUp,
              cancellation,
              command);
      Solver base = lineUpBase == null && strategies.isEmpty() ? LineUp.BASE : lineUpBase;
      List<SolverConfiguration> configurations = new ArrayList<>(strategies);
      if (base != null) {
        configurations.addAll(LineUp.searches(base));
      }
      checkNames(configurations);
      return new Experiment(plan, configurations, base, progress);
    }
  }
}
