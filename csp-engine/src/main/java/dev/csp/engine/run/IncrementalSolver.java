package dev.csp.engine.run;

import com.google.common.collect.ImmutableList;
import dev.csp.engine.checkpoint.CountSaver;
import dev.csp.engine.checkpoint.OpenCheckpoint;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.search.Query;
import dev.csp.engine.split.SearchSnapshot;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Checkpoint;
import dev.csp.search.Count;
import dev.csp.search.Propagation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the questions about one model share. It hands each to a plug-in or to the shared search. */
public final class IncrementalSolver {
  private final Model model;
  private final ImmutableList<IntVar> variables;
  private final Settings settings;
  private final Plugins plugins = new Plugins(this);
  private final PartFingerprints fingerprints = new PartFingerprints(this);

  /** The compiled models that no search has. A search that finds none compiles its own. */
  private final Map<Propagation, Deque<CompiledModel>> idle = new HashMap<>();

  /** Takes {@code model} as it now is. */
  public IncrementalSolver(Model model, Settings settings) {
    this.model = model.copy();
    this.variables = ImmutableList.copyOf(model.variables());
    this.settings = settings;
  }

  public PartFingerprints fingerprints() {
    return fingerprints;
  }

  public Plugins plugins() {
    return plugins;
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
    Source source = plugins.list(job, wanted);
    if (source == null) {
      source = wanted <= Searches.FEW ? Searches.toFind(job) : Searches.toList(job);
    }
    return new Run(job, source);
  }

  /** Starts listing solutions of ever lower {@code cost}. */
  public Run improve(Query query, IntExpr cost) {
    Job job = Job.start(this, query.withDistinctOn(null), cost);
    return new Run(job, Searches.toFind(job));
  }

  /** Counts the solutions. */
  public Count count(Query query) {
    Checkpoint checkpoint = settings.checkpoint();
    Job job = Job.start(this, query, null);
    return checkpoint == null ? count(job, null) : new CheckpointedCount(job).alone(checkpoint);
  }

  /** Counts the solutions, and keeps their checkpoint in {@code series}. */
  public Count count(Query query, OpenCheckpoint series, @Nullable String key) {
    return new CheckpointedCount(Job.start(this, query, null)).within(series, key);
  }

  /** Counts the solutions, and keeps no checkpoint. */
  public Count countPart(Query query) {
    return count(Job.start(this, query, null), null);
  }

  Count count(Job job, @Nullable CountSaver saver) {
    boolean searchBegan = saver != null && saver.wasBegunBy(SearchSnapshot.SCHEME);
    Count counted = searchBegan ? null : plugins.count(job, saver);
    if (counted != null) {
      return counted;
    }
    Source listed = saver == null ? plugins.list(job, Settings.UNLIMITED) : null;
    try (Run run = new Run(job, listed != null ? listed : Searches.toCount(job, saver))) {
      run.skipAll();
      return new Count(run.found(), run.finish());
    }
  }

  /** Returns the steps to about so many parts of the shared search's tree. */
  public List<List<Step>> split(Query query, int wanted) {
    return Bisection.divide(Job.start(this, query, null), wanted);
  }
}
