package dev.csp.problems.colouring.limit;

import dev.csp.model.Model;
import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Statistics;
import dev.csp.search.Strategy;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Spreads one solver's limits over all the heuristics and searches that answer one question. */
public final class Budget {
  private static final int WORK_BETWEEN_CHECKS = 1 << 14;

  /** Unwinds to {@link #attempt} when a limit has been reached. */
  private static final class Spent extends RuntimeException {
    Spent() {
      super(null, null, false, false);
    }
  }

  private final Solver solver;
  private final boolean limited;
  private final long startedAt = System.nanoTime();
  private final SplittableRandom random;
  private Statistics searches = Statistics.builder().build();
  private String answeredBy = Answer.SHARED_SEARCH;
  private long spent;
  private long nextCheck;
  private @Nullable Limit reached;

  public Budget(Solver solver) {
    this(solver, true);
  }

  private Budget(Solver solver, boolean limited) {
    this.solver = solver;
    this.limited = limited;
    this.random = new SplittableRandom(solver.seed());
  }

  /** Returns a budget that nothing ends, not even an interrupt, for work outside an attempt. */
  public static Budget unlimited() {
    return new Budget(Solver.standard(), false);
  }

  /** Returns whether the user has chosen how to search, and so wants to see that search work. */
  public boolean isStrategyChosen() {
    return !solver.strategy().isOpen();
  }

  public SplittableRandom random() {
    return random;
  }

  public long solutionLimit() {
    return solver.solutionLimit().orElse(Long.MAX_VALUE);
  }

  /** Runs {@code work} until it ends or a limit cuts it short. */
  public void attempt(Runnable work) {
    try {
      check();
      work.run();
    } catch (Spent expected) {
      // The work has kept its best so far, and the report names the limit.
    }
  }

  /** Accounts for some simple steps, and now and then does as {@link #check}. */
  public void spend(long steps) {
    spent += steps + 1;
    if (spent > nextCheck && limited) {
      nextCheck = spent + WORK_BETWEEN_CHECKS;
      check();
    }
  }

  public long spent() {
    return spent;
  }

  /** Returns the share of the work that ends so many steps from now. */
  public Slice slice(long steps) {
    return new Slice(this, spent + steps);
  }

  /** Ends the attempt if a limit has been reached. */
  public void check() {
    if (reached != null) {
      throw new Spent();
    } else if (solver.cancellation().filter(Cancellation::isCancelled).isPresent()) {
      stop(Limit.CANCELLED);
    } else if (Thread.currentThread().isInterrupted()) {
      stop(Limit.INTERRUPTED);
    } else if (solver.timeLimit().filter(limit -> elapsed().compareTo(limit) >= 0).isPresent()) {
      stop(Limit.TIME);
    }
  }

  /** Ends the attempt because of {@code limit}. */
  public void stop(Limit limit) {
    reached = limit;
    throw new Spent();
  }

  /** Asks with what is left of the limits. After an incomplete answer, {@link #check} fails. */
  public <A extends Answer> A ask(
      BiFunction<Solver, Model, A> question, Model model, Strategy defaults) {
    return ask(question, model, defaults, Long.MAX_VALUE);
  }

  private <A extends Answer> A ask(
      BiFunction<Solver, Model, A> question, Model model, Strategy defaults, long decisions) {
    check();
    Solver.Builder rest = solver.withDefaults(defaults).toBuilder();
    solver
        .timeLimit()
        .map(limit -> limit.minus(elapsed()))
        .ifPresent(left -> rest.timeLimit(left.isNegative() ? Duration.ZERO : left));
    if (solver.nodeLimit().isPresent() || decisions < Long.MAX_VALUE) {
      rest.nodeLimit(Math.min(decisions, decisionsLeft()));
    }
    A answer = question.apply(rest.build(), model);
    searches = searches.plus(answer.statistics());
    answeredBy = answer.solver();
    reached =
        answer
            .stoppedBy()
            .filter(limit -> limit != Limit.NODES || decisionsLeft() == 0)
            .orElse(null);
    return answer;
  }

  /** Looks for a solution, and gives up after so many decisions without ending the attempt. */
  public Result solve(Model model, Strategy defaults, long decisions) {
    Result result = ask(Solver::solve, model, defaults, decisions);
    if (!result.isComplete()) {
      check();
    }
    return result;
  }

  private long decisionsLeft() {
    return Math.max(0, solver.nodeLimit().orElse(Long.MAX_VALUE) - searches.decisions());
  }

  /** Describes the whole call. A limit that came after the question was settled is left out. */
  public Report report(boolean settled) {
    Duration outsideSearch = elapsed().minus(searches.elapsed());
    Statistics all = searches.plus(Statistics.builder().elapsed(outsideSearch).build());
    return new Report(answeredBy, all, settled ? null : reached);
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedAt);
  }
}
