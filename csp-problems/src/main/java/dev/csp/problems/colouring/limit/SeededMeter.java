package dev.csp.problems.colouring.limit;

import dev.csp.model.Model;
import dev.csp.search.Answer;
import dev.csp.search.Budget;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Strategy;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Counts the steps of the heuristics that answer one question, and gives them their seeded random
 * numbers, so that runs repeat. They and the searches between them draw on one {@link Budget}.
 */
public final class SeededMeter {
  private static final int WORK_BETWEEN_CHECKS = 1 << 14;

  /** Unwinds to {@link #attempt} when a limit has been reached. */
  private static final class Spent extends RuntimeException {
    Spent() {
      super(null, null, false, false);
    }
  }

  private final Solver solver;
  private final boolean limited;
  private final Budget budget;
  private final SplittableRandom random;
  private String answeredBy = Answer.SHARED_SEARCH;
  private long spent;
  private long nextCheck;
  private @Nullable Limit reached;

  public SeededMeter(Solver solver) {
    this(solver, true);
  }

  private SeededMeter(Solver solver, boolean limited) {
    // Only a count keeps a checkpoint, and that opens the file itself.
    this.solver = solver.toBuilder().noCheckpoint().build();
    this.budget = solver.newBudget();
    this.limited = limited;
    this.random = new SplittableRandom(solver.seed());
  }

  /** Returns a meter that nothing stops, not even an interrupt, for work outside an attempt. */
  public static SeededMeter unlimited() {
    return new SeededMeter(Solver.standard(), false);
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
    }
    budget.reached().ifPresent(this::stop);
  }

  /** Ends the attempt because of {@code limit}. */
  public void stop(Limit limit) {
    reached = limit;
    throw new Spent();
  }

  /** Asks with what is left of the limits. After an incomplete answer, {@link #check} fails. */
  public <A extends Answer> A ask(Function<Prepared, A> question, Model model, Strategy defaults) {
    return ask(question, model, defaults, Long.MAX_VALUE);
  }

  private <A extends Answer> A ask(
      Function<Prepared, A> question, Model model, Strategy defaults, long decisions) {
    check();
    Prepared prepared = solver.withDefaults(defaults).prepare(model);
    A answer = question.apply(prepared.limitedBy(budget.withDecisions(decisions)));
    answeredBy = answer.solver();
    reached =
        answer
            .stoppedBy()
            .filter(limit -> limit != Limit.NODES || budget.decisionsLeft() == 0)
            .orElse(null);
    return answer;
  }

  /** Looks for a solution, and gives up after so many decisions without ending the attempt. */
  public Result solve(Model model, Strategy defaults, long decisions) {
    Result result = ask(Prepared::solve, model, defaults, decisions);
    if (!result.isComplete()) {
      check();
    }
    return result;
  }

  /** Describes the whole call. A limit that came after the question was settled is left out. */
  public Report report(boolean settled) {
    return new Report(answeredBy, budget.statistics(), settled ? null : reached);
  }
}
