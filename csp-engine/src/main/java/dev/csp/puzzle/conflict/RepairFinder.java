package dev.csp.puzzle.conflict;

import static java.util.Objects.requireNonNull;

import dev.csp.engine.limit.Stopped;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.puzzle.check.SearchOracle;
import dev.csp.puzzle.check.Statement;
import dev.csp.puzzle.check.SubsetChecker;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grows a set of constraints that can hold until no other can join it. The rest are the repair. */
public final class RepairFinder {
  private static final long SPARE_DECISIONS = 1000;

  /** The constraints to drop, and a solution of the rest. */
  public record Outcome(
      Status status, List<Constraint> dropped, @Nullable Solution solution, boolean minimal) {}

  private final Model model;
  private final SearchOracle oracle;
  private final SubsetChecker checker;
  private List<Statement> rules;
  private List<Statement> clues;
  private Status status = Status.UNKNOWN;
  private @Nullable Solution best;
  private boolean undecided;
  private boolean minimal;

  public RepairFinder(
      Model model, List<Statement> rules, List<Statement> clues, SearchOracle oracle) {
    this.model = model;
    this.oracle = oracle;
    this.checker = SubsetChecker.stayingClose(model, oracle, clues);
    this.rules = rules;
    this.clues = clues;
  }

  public Outcome find() {
    try {
      search();
    } catch (Stopped stopped) {
      oracle.note(stopped);
    }
    List<Statement> dropped = best == null ? List.of() : broken(clues);
    if (best != null && dropped.isEmpty()) {
      return new Outcome(Status.SOLVED, List.of(), best, true);
    }
    return new Outcome(status, Statement.constraints(dropped), best, minimal);
  }

  private void search() {
    // The rules come first, so that there is something to offer if a limit stops the rest.
    while (attempt(List.of()) == Status.UNSATISFIABLE && !rules.isEmpty()) {
      List<Statement> doubted = BackgroundRules.doubtful(rules, model);
      clues = Stream.concat(doubted.stream(), clues.stream()).toList();
      rules = Statement.without(rules, doubted);
    }
    if (best == null) {
      return;
    }
    // Quick checks come next, so that one hard proof cannot use up the limit and leave a poor
    // offer.
    long quick = model.variables().size() + SPARE_DECISIONS;
    grow(clues, quick);
    if (undecided && !oracle.isUtmost(quick)) {
      undecided = false;
      grow(clues, SearchOracle.UNCAPPED);
    }
    minimal = !undecided;
    if (status == Status.UNSATISFIABLE && broken(clues).size() > 1) {
      trySingleClues();
    }
  }

  /** Adds as many of {@code wanted} as possible: all at once, or else half by half. */
  private void grow(List<Statement> wanted, long cap) {
    List<Statement> missing = broken(wanted);
    if (missing.isEmpty()) {
      return;
    }
    List<Statement> trial = new ArrayList<>(clues);
    trial.removeAll(new HashSet<>(broken(clues)));
    trial.addAll(missing);
    Status outcome = attempt(trial, cap);
    if (outcome != Status.SOLVED && missing.size() > 1) {
      grow(missing.subList(0, missing.size() / 2), cap);
      grow(missing.subList(missing.size() / 2, missing.size()), cap);
    } else {
      undecided |= outcome == Status.UNKNOWN;
    }
  }

  /**
   * Keeping one mistaken clue can cost many good ones. A clue that is enough is in any conflict.
   */
  private void trySingleClues() {
    for (Statement suspect : new ConflictFinder(model, rules, oracle).find(clues)) {
      if (attempt(clues.stream().filter(clue -> !clue.equals(suspect)).toList()) == Status.SOLVED) {
        minimal = true;
        return;
      }
    }
  }

  private Status attempt(List<Statement> chosen) {
    return attempt(chosen, SearchOracle.UNCAPPED);
  }

  private Status attempt(List<Statement> chosen, long cap) {
    Result result = checker.check(rules, chosen, cap);
    status = result.status() == Status.UNSATISFIABLE ? Status.UNSATISFIABLE : status;
    best = result.solution().orElse(best);
    return result.status();
  }

  private List<Statement> broken(List<Statement> statements) {
    Solution solution = requireNonNull(best);
    return statements.stream().filter(statement -> !solution.isTrue(statement.constraint)).toList();
  }
}
