package dev.csp.engine.run;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.engine.search.Query;
import dev.csp.engine.search.Stopped;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One pass over the solutions of a model: within the limits, timed, and each one checked. */
public final class Run {
  private static final Logger LOG = LoggerFactory.getLogger(Run.class);

  private final Workbench workbench;
  private final Query query;
  private final Source source;
  private final Clock clock;

  private long found;
  private boolean exhausted;
  private boolean reusable = true;
  private @Nullable Limit stoppedBy;

  Run(Workbench workbench, Query query, Source source, Clock clock) {
    this.workbench = workbench;
    this.query = query;
    this.source = source;
    this.clock = clock;
    clock.pause();
  }

  /** Returns the next solution, or null if there are no more or a limit has been reached. */
  public @Nullable Solution next() {
    clock.resume();
    Solution solution = advance(true) ? checkedSolution() : null;
    clock.pause();
    if (solution != null) {
      workbench.settings().listeners().forEach(listener -> listener.onSolution(solution));
    }
    return solution;
  }

  /** Passes all the remaining solutions, building them only if something is to see them. */
  void skipAll() {
    Settings settings = workbench.settings();
    if (settings.checkCounts() || !settings.listeners().isEmpty()) {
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
    if (found == workbench.settings().solutionLimit()) {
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

  /** The constraints' own tests share no code with the filters, and have the last word. */
  private Solution checkedSolution() {
    Solution solution = Solution.of(workbench.variables(), source.values());
    for (IntVar variable : workbench.variables()) {
      check(variable.domain().contains(solution.value(variable)), variable);
    }
    for (Constraint constraint : workbench.model().constraints()) {
      check(constraint.isSatisfiedBy(solution), constraint);
    }
    for (Atom assumption : query.assumptions()) {
      check(assumption.isSatisfiedBy(solution), assumption);
    }
    return solution;
  }

  private void check(boolean holds, Object what) {
    checkState(
        holds,
        "\"%s\" proposed a solution that is wrong for %s. Either a constraint's test does not give"
            + " the same answer each time, or that solver has a fault",
        source.name(),
        what);
  }

  /** Returns the number of solutions met so far. */
  public long found() {
    return found;
  }

  /** Describes the run so far. */
  public Report report() {
    Statistics own = Statistics.builder().solutions(found).elapsed(clock.elapsed()).build();
    return new Report(source.name(), source.work().plus(own), stoppedBy);
  }

  /** Ends the run, which must not be used again, and describes it. */
  public Report finish() {
    Report report = report();
    if (reusable) {
      source.finish();
    }
    reusable = false;
    LOG.debug("Answered by {}", report);
    return report;
  }
}
