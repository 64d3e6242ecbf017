package dev.csp.engine.run;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.csp.engine.parts.Keeper;
import dev.csp.engine.search.Query;
import dev.csp.plugin.Parts;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Specialist;
import dev.csp.plugin.Specialist.Tally;
import dev.csp.search.Count;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The plug-ins that recognise one model, which are offered each question in turn. */
public final class Plugins {
  private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

  private final IncrementalSolver solver;
  private @Nullable List<Candidate> candidates;
  private @Nullable Sliced sliced;

  private record Candidate(String name, Specialist specialist) {}

  private record Sliced(Query query, String plugin, Parts whole) {}

  private static final class Installed {
    static final List<Plugin> PLUGINS = ImmutableList.copyOf(ServiceLoader.load(Plugin.class));
  }

  Plugins(IncrementalSolver solver) {
    this.solver = solver;
  }

  /** Returns the solutions of the first plug-in that does not decline. */
  @Nullable Source list(Job job, long wanted) {
    for (Candidate candidate : candidates()) {
      Optional<Iterator<int[]>> solutions =
          candidate.specialist().solutions(new PluginRequest(job, wanted));
      if (solutions.isPresent()) {
        return new PluginSource(candidate.name(), solutions.get(), job.clock());
      }
      LOG.debug("The plug-in {} declined", candidate.name());
    }
    return null;
  }

  /** Returns the count of the first plug-in that does not decline. */
  @Nullable Count count(Job job, @Nullable Keeper keeper) {
    PluginRequest request = new PluginRequest(job, Settings.UNLIMITED);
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

  /** Returns at most so many slices of a plug-in's count, if a plug-in can divide it. */
  public Optional<List<Slice>> slice(Query query, int wanted) {
    PluginRequest request = new PluginRequest(Job.start(solver, query, null), Settings.UNLIMITED);
    for (Candidate candidate : counters()) {
      Optional<Parts> parts = candidate.specialist().split(request);
      if (parts.isPresent()) {
        int slices = Math.min(wanted, parts.get().size());
        return Optional.of(
            IntStream.range(0, slices)
                .mapToObj(
                    number -> new Slice(candidate.name(), parts.get().scheme(), number, slices))
                .toList());
      }
    }
    return Optional.empty();
  }

  /** Counts one of the slices. */
  public Count count(Query query, Slice slice) {
    Job job = Job.start(solver, query, null);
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
            .flatMap(
                candidate ->
                    candidate.specialist().split(new PluginRequest(job, Settings.UNLIMITED)));
    whole.ifPresent(parts -> sliced = new Sliced(job.query(), plugin, parts));
    return whole;
  }

  /** Returns those who may count without listing. */
  private List<Candidate> counters() {
    Settings settings = solver.settings();
    return settings.checkCounts() || settings.solutionLimit() != Settings.UNLIMITED
        ? List.of()
        : candidates();
  }

  private List<Candidate> candidates() {
    if (candidates == null) {
      List<Candidate> found = new ArrayList<>();
      List<Plugin> chosen = solver.settings().plugins();
      for (Plugin plugin : chosen == null ? Installed.PLUGINS : chosen) {
        plugin
            .recognise(solver.model())
            .ifPresent(it -> found.add(new Candidate(plugin.name(), it)));
      }
      candidates = found;
    }
    return candidates;
  }
}
