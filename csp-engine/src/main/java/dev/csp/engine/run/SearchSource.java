package dev.csp.engine.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.search.DepthFirstSearch;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.engine.search.Plan;
import dev.csp.engine.search.Route;
import dev.csp.engine.store.Store;
import dev.csp.model.IntExpr;
import dev.csp.search.Answer;
import dev.csp.search.InferenceListener;
import dev.csp.search.Propagation;
import dev.csp.search.SearchState;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import dev.csp.search.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Solutions from the shared search. With a cost, each is cheaper than the last. */
final class SearchSource implements Source {
  private final Job job;
  private final Strategy strategy;
  private final @Nullable IntExpr cost;
  private final long seed;
  private final @Nullable Route route;
  private @Nullable CompiledModel compiled;
  private @Nullable DepthFirstSearch search;
  private boolean unbeatable;
  private long otherRunsPropagations;

  SearchSource(Job job, Strategy strategy) {
    this(job, strategy, job.settings().seed(), null);
  }

  SearchSource(Job job, Strategy strategy, long seed, @Nullable Route route) {
    this.job = job;
    this.strategy = strategy;
    this.cost = job.cost();
    this.seed = seed;
    this.route = route;
  }

  @Override
  public String name() {
    return Answer.SHARED_SEARCH;
  }

  @Override
  public boolean advance() {
    return proceed() == Outcome.SOLUTION;
  }

  Outcome proceed() {
    Outcome outcome = unbeatable ? Outcome.EXHAUSTED : search().proceed();
    if (outcome == Outcome.SOLUTION && cost != null) {
      unbeatable = cost() == cost.lowerBound();
      requireCostBelow(cost());
    }
    return outcome;
  }

  /** Returns the cost of the current solution. */
  long cost() {
    return requireNonNull(cost).evaluate(requireNonNull(compiled).view::value);
  }

  void requireCostBelow(long limit) {
    search().requireCostBelow(limit);
  }

  /** Returns the search, which the first call starts. */
  DepthFirstSearch search() {
    return search == null ? start() : search;
  }

  private DepthFirstSearch start() {
    IncrementalSolver solver = job.solver();
    Settings settings = job.settings();
    Clock clock = job.clock();
    Propagation level = strategy.propagation().orElseThrow();
    CompiledModel model = cost == null ? solver.borrow(level) : null;
    if (model == null) {
      List<InferenceListener> listeners =
          ImmutableList.copyOf(Iterables.filter(settings.listeners(), InferenceListener.class));
      listeners.forEach(listener -> listener.onStart(strategy));
      model =
          new CompiledModel(solver.model(), level, cost, new Meter(clock::checkSearch), listeners);
    }
    model.inference.store().meter().restart(clock::checkSearch);
    compiled = model;
    otherRunsPropagations = model.inference.propagations() - model.rootPropagations;
    Plan plan =
        new Plan(
            strategy,
            cost != null,
            settings.explanations(),
            seed,
            job.budget(),
            route,
            settings.listeners());
    DepthFirstSearch started = new DepthFirstSearch(model.view, job.query(), plan);
    search = started;
    started.start(model.alive);
    return started;
  }

  /** Returns the current node, once the search has started. */
  SearchState state() {
    return requireNonNull(compiled).view;
  }

  @Override
  public Solution solution(SolutionChecker judge) {
    return judge.accept(values());
  }

  int[] values() {
    Store store = requireNonNull(compiled).inference.store();
    int[] values = new int[job.variables().size()];
    for (int x = 0; x < values.length; x++) {
      values[x] = store.min(x);
    }
    return values;
  }

  @Override
  public Statistics work() {
    Statistics.Builder statistics = Statistics.builder();
    if (compiled != null && search != null) {
      search.describe(statistics);
      statistics.propagations(compiled.inference.propagations() - otherRunsPropagations);
    }
    return statistics.build();
  }

  @Override
  public void finish() {
    // A tracer must report the root to each search, so its model serves only one.
    if (compiled != null && search != null && cost == null && compiled.inference.tracer() == null) {
      search.finish();
      job.solver().giveBack(compiled);
    }
  }
}
