package dev.csp.engine.run;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import dev.csp.engine.run.DefaultStrategy.Goal;
import dev.csp.engine.search.Query;
import dev.csp.model.Atom;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.plugin.Monitor;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Request;
import dev.csp.plugin.Specialist;
import dev.csp.plugin.Specialist.Tally;
import dev.csp.search.Count;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import dev.csp.search.Strategy;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the questions about one model share. It hands each to a plug-in or to the shared search. */
public final class Workbench {
  private static final Logger LOG = LoggerFactory.getLogger(Workbench.class);

  private final Model model;
  private final ImmutableList<IntVar> variables;
  private final Settings settings;
  private @Nullable List<Candidate> candidates;

  /** The compiled model while no run has it. A run that starts meanwhile compiles its own. */
  private @Nullable CompiledModel idle;

  private record Candidate(String name, Specialist specialist) {}

  private static final class Installed {
    static final List<Plugin> PLUGINS = ImmutableList.copyOf(ServiceLoader.load(Plugin.class));
  }

  /** Takes {@code model} as it now is. */
  public Workbench(Model model, Settings settings) {
    this.model = model.copy();
    this.variables = ImmutableList.copyOf(model.variables());
    this.settings = settings;
  }

  public Model model() {
    return model;
  }

  List<IntVar> variables() {
    return variables;
  }

  Settings settings() {
    return settings;
  }

  @Nullable CompiledModel borrow() {
    CompiledModel borrowed = idle;
    idle = null;
    return borrowed;
  }

  void giveBack(CompiledModel compiled) {
    idle = compiled;
  }

  /** Starts listing solutions, of which at most {@code wanted} will be read. */
  public Run list(Query query, long wanted) {
    Clock clock = new Clock(settings);
    return list(new Asked(query, wanted, settings, clock), wanted <= 2 ? Goal.FIND : Goal.LIST);
  }

  private Run list(Asked request, Goal goal) {
    for (Candidate candidate : candidates()) {
      Optional<Iterator<int[]>> solutions = candidate.specialist().solutions(request);
      if (solutions.isPresent()) {
        Source source = new PluginSource(candidate.name(), solutions.get(), request.clock());
        return new Run(this, request.query(), source, request.clock());
      }
      LOG.debug("The plug-in {} declined", candidate.name());
    }
    return search(request.query(), goal, null, request.clock());
  }

  /** Starts listing solutions of ever lower {@code cost}. */
  public Run improve(Query query, IntExpr cost) {
    return search(query.withDistinctOn(null), Goal.FIND, cost, new Clock(settings));
  }

  private Run search(Query query, Goal goal, @Nullable IntExpr cost, Clock clock) {
    Strategy given = DefaultStrategy.given(settings);
    Function<Strategy, SearchSource> searchWith =
        parts -> {
          Strategy strategy = DefaultStrategy.complete(parts, goal, cost, variables.size());
          LOG.debug("Searching {} variables with {}", variables.size(), strategy);
          return new SearchSource(this, query, strategy, cost, clock);
        };
    Source source;
    if (goal != Goal.FIND || !given.isOpen()) {
      source = searchWith.apply(given);
    } else if (settings.listeners().stream().allMatch(SolutionListener.class::isInstance)) {
      source =
          new TakingTurns(
              searchWith.apply(given),
              searchWith.apply(given.withLearning(true)),
              cost != null,
              requireNonNullElse(query.distinctOn(), variables));
    } else {
      // A listener could not follow two trees at once.
      source = searchWith.apply(given.withLearning(true));
    }
    return new Run(this, query, source, clock);
  }

  /** Counts the solutions. */
  public Count count(Query query) {
    Asked request = new Asked(query, Settings.UNLIMITED, settings, new Clock(settings));
    if (!settings.checkCounts() && settings.solutionLimit() == Settings.UNLIMITED) {
      for (Candidate candidate : candidates()) {
        Optional<Tally> tally = candidate.specialist().count(request);
        if (tally.isPresent()) {
          return countOf(candidate.name(), tally.get(), request.clock());
        }
      }
    }
    Run run = list(request, Goal.COUNT);
    run.skipAll();
    return new Count(run.found(), run.finish());
  }

  private static Count countOf(String plugin, Tally tally, Clock clock) {
    clock.pause();
    checkState(
        tally.complete() || clock.shouldStop(),
        "The plug-in %s stopped counting although no limit was reached",
        plugin);
    Statistics statistics =
        Statistics.builder()
            .solutions(tally.solutions())
            .elapsed(clock.elapsed())
            .details(tally.details())
            .build();
    Report report = new Report(plugin, statistics, tally.complete() ? null : clock.reached());
    LOG.debug("Answered by {}", report);
    return new Count(tally.solutions(), report);
  }

  private List<Candidate> candidates() {
    if (candidates == null) {
      List<Candidate> found = new ArrayList<>();
      for (Plugin plugin : settings.plugins() == null ? Installed.PLUGINS : settings.plugins()) {
        plugin.recognise(model).ifPresent(it -> found.add(new Candidate(plugin.name(), it)));
      }
      candidates = found;
    }
    return candidates;
  }

  private record Asked(Query query, long wanted, Settings settings, Clock clock)
      implements Request {
    @Override
    public List<Atom> assumptions() {
      return query.assumptions();
    }

    @Override
    public long solutionsWanted() {
      return Math.min(wanted, settings.solutionLimit());
    }

    @Override
    public Strategy strategy() {
      return settings.chosen();
    }

    @Override
    public boolean needsSharedSearch() {
      Strategy chosen = settings.chosen();
      // A plug-in honours a wish not to learn.
      return chosen.learning().orElse(false)
          || Stream.of(
                  chosen.propagation(),
                  chosen.variableOrder(),
                  chosen.valueOrder(),
                  chosen.branching(),
                  chosen.restarts())
              .anyMatch(Optional::isPresent)
          || settings.nodeLimit() != Settings.UNLIMITED
          || !settings.listeners().isEmpty()
          || query.hints() != null
          || query.distinctOn() != null;
    }

    @Override
    public int threads() {
      return settings.threads();
    }

    @Override
    public Monitor monitor() {
      return clock;
    }
  }
}
