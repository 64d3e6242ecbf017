package dev.csp.engine.run;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.csp.engine.parts.Fingerprint;
import dev.csp.engine.parts.Keeper;
import dev.csp.engine.parts.Ledger;
import dev.csp.engine.parts.SavedSearch;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.search.Query;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.plugin.Parts;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Specialist;
import dev.csp.plugin.Specialist.Tally;
import dev.csp.search.Checkpoint;
import dev.csp.search.Count;
import dev.csp.search.Propagation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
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
  private @Nullable String plainFingerprint;
  private @Nullable Sliced sliced;

  /** The compiled models that no search has. A search that finds none compiles its own. */
  private final Map<Propagation, Deque<CompiledModel>> idle = new HashMap<>();

  private record Candidate(String name, Specialist specialist) {}

  private record Sliced(Query query, String plugin, Parts whole) {}

  private static final class Installed {
    static final List<Plugin> PLUGINS = ImmutableList.copyOf(ServiceLoader.load(Plugin.class));
  }

  /** Takes {@code model} as it now is. */
  public Workbench(Model model, Settings settings) {
    this.model = model.copy();
    this.variables = ImmutableList.copyOf(model.variables());
    this.settings = settings;
  }

  /** Returns a digest of the model and the query. */
  public synchronized String fingerprint(Query query) {
    if (!query.equals(Query.PLAIN)) {
      return Fingerprint.of(model, query).hash();
    }
    if (plainFingerprint == null) {
      plainFingerprint = Fingerprint.of(model, query).hash();
    }
    return plainFingerprint;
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

  synchronized @Nullable CompiledModel borrow(Propagation level) {
    return idleAt(level).poll();
  }

  synchronized void giveBack(CompiledModel compiled) {
    idleAt(compiled.level).push(compiled);
  }

  private Deque<CompiledModel> idleAt(Propagation level) {
    return idle.computeIfAbsent(level, first -> new ArrayDeque<>(1));
  }

  /** Starts listing solutions, of which at most {@code wanted} will be read. */
  public Run list(Query query, long wanted) {
    Job job = Job.start(this, query, null);
    Source source = listedByPlugin(job, wanted);
    if (source == null) {
      source = wanted <= Searches.FEW ? Searches.toFind(job) : Searches.toList(job);
    }
    return new Run(job, source);
  }

  private @Nullable Source listedByPlugin(Job job, long wanted) {
    for (Candidate candidate : candidates()) {
      Optional<Iterator<int[]>> solutions =
          candidate.specialist().solutions(new Asked(job, wanted));
      if (solutions.isPresent()) {
        return new PluginSource(candidate.name(), solutions.get(), job.clock());
      }
      LOG.debug("The plug-in {} declined", candidate.name());
    }
    return null;
  }

  /** Starts listing solutions of ever lower {@code cost}. */
  public Run improve(Query query, IntExpr cost) {
    Job job = Job.start(this, query.withDistinctOn(null), cost);
    return new Run(job, Searches.toFind(job));
  }

  /** Counts the solutions. */
  public Count count(Query query) {
    Checkpoint checkpoint = settings.checkpoint();
    return countKeeping(
        query, checkpoint == null ? null : Keeper.alone(checkpoint, Fingerprint.of(model, query)));
  }

  /** Counts the solutions, and keeps their checkpoint in {@code series}. */
  public Count count(Query query, Ledger series) {
    return countKeeping(query, Keeper.within(series, Fingerprint.of(model, query)));
  }

  /** Counts the solutions, and keeps no checkpoint. */
  public Count countPart(Query query) {
    return countKeeping(query, null);
  }

  private Count countKeeping(Query query, @Nullable Keeper keeper) {
    Job job = Job.start(this, query, null);
    boolean searchBegan = keeper != null && keeper.wasBegunBy(SavedSearch.SCHEME);
    Count counted = searchBegan ? null : countedByPlugin(job, keeper);
    if (counted != null) {
      return counted;
    }
    Source listed = keeper == null ? listedByPlugin(job, Settings.UNLIMITED) : null;
    try (Run run = new Run(job, listed != null ? listed : Searches.toCount(job, keeper))) {
      run.skipAll();
      return new Count(run.found(), run.finish());
    }
  }

  private @Nullable Count countedByPlugin(Job job, @Nullable Keeper keeper) {
    Asked request = new Asked(job, Settings.UNLIMITED);
    for (Candidate candidate : counters()) {
      PluginCount count = new PluginCount(job, candidate.name());
      Optional<Parts> parts = candidate.specialist().split(request);
      if (parts.isPresent()) {
        return count.of(parts.get(), keeper);
      }
      if (keeper != null && keeper.resumes() && job.clock().shouldStop()) {
        // It may have declined only for want of time, and the file may be its own.
        return count.stoppedBeforeStart(keeper);
      }
      Optional<Tally> tally =
          keeper == null ? candidate.specialist().count(request) : Optional.empty();
      if (tally.isPresent()) {
        return count.of(tally.get());
      }
    }
    return null;
  }

  /** Returns the steps to about so many parts of the shared search's tree. */
  public List<List<Step>> split(Query query, int wanted) {
    return Bisection.divide(Job.start(this, query, null), wanted);
  }

  /** Returns at most so many slices of a plug-in's count, if a plug-in can divide it. */
  public Optional<List<Slice>> slice(Query query, int wanted) {
    Asked request = new Asked(Job.start(this, query, null), Settings.UNLIMITED);
    for (Candidate candidate : counters()) {
      Optional<Parts> parts = candidate.specialist().split(request);
      if (parts.isPresent()) {
        int stride = Math.min(wanted, parts.get().size());
        return Optional.of(
            IntStream.range(0, stride)
                .mapToObj(first -> new Slice(candidate.name(), parts.get().scheme(), first, stride))
                .toList());
      }
    }
    return Optional.empty();
  }

  /** Counts one of the slices. */
  public Count count(Query query, Slice slice) {
    Job job = Job.start(this, query, null);
    PluginCount count = new PluginCount(job, slice.plugin());
    Optional<Parts> whole =
        wholeOf(job, slice.plugin()).filter(parts -> parts.scheme().equals(slice.scheme()));
    checkState(
        whole.isPresent() || job.clock().shouldStop(),
        "This part needs the plug-in %s (%s), which is missing or declines. Use the same release and"
            + " settings as made the part, and enough memory",
        slice.plugin(),
        slice.scheme());
    return whole.isPresent()
        ? count.of(slice.of(whole.get()), null)
        : count.of(new Tally(0, false, Map.of()));
  }

  /** Keeps the plug-in's parts for the next slice, since their tables take long to build. */
  private synchronized Optional<Parts> wholeOf(Job job, String plugin) {
    if (sliced != null && sliced.query().equals(job.query()) && sliced.plugin().equals(plugin)) {
      return Optional.of(sliced.whole());
    }
    sliced = null;
    Optional<Parts> whole =
        counters().stream()
            .filter(candidate -> candidate.name().equals(plugin))
            .findFirst()
            .flatMap(candidate -> candidate.specialist().split(new Asked(job, Settings.UNLIMITED)));
    whole.ifPresent(parts -> sliced = new Sliced(job.query(), plugin, parts));
    return whole;
  }

  /** Returns those who may count without listing. */
  private List<Candidate> counters() {
    return settings.checkCounts() || settings.solutionLimit() != Settings.UNLIMITED
        ? List.of()
        : candidates();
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
}
