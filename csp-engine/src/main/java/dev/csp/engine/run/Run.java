package dev.csp.engine.run;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.engine.limit.Stopped;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One pass over the solutions of a model: within the limits, timed, and each one checked. */
public final class Run implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Run.class);

  private final Settings settings;
  private final SolutionChecker judge;
  private final Source source;
  private final Clock clock;

  private long found;
  private boolean exhausted;
  private boolean reusable = true;
  private @Nullable Limit stoppedBy;

  Run(Job job, Source source) {
    this.settings = job.settings();
    this.judge = new SolutionChecker(job, source.name());
    this.source = source;
    this.clock = job.clock();
    clock.pause();
  }

  /** Returns the next solution, or null if there are no more or a limit has been reached. */
  public @Nullable Solution next() {
    clock.resume();
    Solution solution = advance(true) ? source.solution(judge) : null;
    clock.pause();
    if (solution != null) {
      settings.listeners().forEach(listener -> listener.onSolution(solution));
    }
    return solution;
  }

  /** Passes all the remaining solutions, building them only if something is to see them. */
  void skipAll() {
    if (settings.buildsCountedSolutions()) {
      while (next() != null) {}
      return;
    }
    clock.resume();
    for (boolean first = true; advance(first); first = false) {}
    clock.pause();
  }

  private boolean advance(boolean checkClock) {
    if (exhausted || stoppedBy != null) {
      return false;
    }
    checkState(reusable, "This search has already ended with an exception");
    if (found() >= settings.solutionLimit()) {
      stoppedBy = Limit.SOLUTIONS;
      return false;
    }
    reusable = false;
    try {
      if (checkClock) {
        clock.check();
      }
      exhausted = !source.advance();
    } catch (Stopped stopped) {
      stoppedBy = stopped.limit();
      return false;
    }
    reusable = true;
    found += exhausted ? 0 : 1;
    return !exhausted;
  }

  /** Returns the number of solutions met so far. */
  public long found() {
    return Math.min(found + source.skipped(), settings.solutionLimit());
  }

  /** Describes the run so far. */
  public Report report() {
    Statistics own = Statistics.builder().solutions(found()).elapsed(clock.elapsed()).build();
    return new Report(source.name(), source.work().plus(own), stoppedBy);
  }

  /** Ends the run, which must not be used again, and describes it. */
  public Report finish() {
    close();
    Report report = report();
    if (reusable) {
      source.finish();
    }
    reusable = false;
    LOG.debug("Answered by {}", report);
    return report;
  }

  /** Ends any threads that are still searching. */
  @Override
  public void close() {
    source.close();
  }
}
