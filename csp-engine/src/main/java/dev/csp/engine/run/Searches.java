package dev.csp.engine.run;

import dev.csp.engine.checkpoint.CountSaver;
import dev.csp.engine.run.DefaultStrategy.Goal;
import dev.csp.search.Strategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses the form of the shared search that suits a question and its settings. */
final class Searches {
  private static final Logger LOG = LoggerFactory.getLogger(Searches.class);

  /** The most solutions that are found rather than listed. */
  static final int FEW = 2;

  private Searches() {}

  /** Returns a search for a few solutions, or for ever better ones. */
  static Source toFind(Job job) {
    Settings settings = job.settings();
    if (settings.searchThreads() > 1) {
      return portfolio(job);
    }
    Strategy given = DefaultStrategy.given(settings);
    if (!given.isOpen()) {
      return new SearchSource(job, complete(job, given, Goal.FIND));
    }
    SearchSource learning =
        new SearchSource(job, complete(job, given.withLearning(true), Goal.FIND));
    return settings.watchesTree()
        ? learning
        : new TakingTurns(job, new SearchSource(job, complete(job, given, Goal.FIND)), learning);
  }

  private static Source portfolio(Job job) {
    Settings settings = job.settings();
    List<SearchSource> searches = new ArrayList<>();
    for (int thread = 0; thread < settings.searchThreads(); thread++) {
      Strategy strategy = complete(job, Variants.forThread(thread, settings), Goal.FIND);
      searches.add(new SearchSource(job, strategy, settings.seed() + thread, null));
    }
    return new Portfolio(job, searches);
  }

  static Source toList(Job job) {
    Strategy strategy = complete(job, DefaultStrategy.given(job.settings()), Goal.LIST);
    return job.settings().searchThreads() > 1
        ? new DividedSearch(job, strategy, true, null)
        : new SearchSource(job, strategy);
  }

  static Source toCount(Job job, @Nullable CountSaver saver) {
    Settings settings = job.settings();
    Strategy strategy = complete(job, DefaultStrategy.given(settings), Goal.COUNT);
    if (settings.searchThreads() == 1 && saver == null && settings.progress() == null) {
      return new SearchSource(job, strategy);
    }
    boolean builds =
        settings.buildsCountedSolutions() || settings.solutionLimit() != Settings.UNLIMITED;
    return new DividedSearch(job, strategy, builds, saver);
  }

  private static Strategy complete(Job job, Strategy given, Goal goal) {
    Strategy strategy = DefaultStrategy.complete(given, goal, job.cost(), job.variables().size());
    LOG.debug("Searching {} variables with {}", job.variables().size(), strategy);
    return strategy;
  }
}
