package dev.csp.puzzle;

import dev.csp.model.Constraint;
import dev.csp.puzzle.conflict.ConflictFinder;
import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.util.List;

/**
 * Why a puzzle has no solution. Unless the status is {@code UNSATISFIABLE}, no conflict is known
 * and the lists are empty.
 */
public final class Conflict implements Answer {
  private final Status status;
  private final Report report;
  private final List<Constraint> constraints;
  private final List<Constraint> rules;
  private final boolean minimal;

  Conflict(ConflictFinder.Outcome found, Report report) {
    this.status = found.status();
    this.report = report;
    this.constraints = List.copyOf(found.clues());
    this.rules = List.copyOf(found.rules());
    this.minimal = found.minimal();
  }

  /**
   * Returns clues that cannot hold together under the rules, in the model's order. If the rules
   * fail without any clue, it returns rules that cannot hold together.
   */
  public List<Constraint> constraints() {
    return constraints;
  }

  /** Returns the rules that the clues need in order to clash. Fewer might do. */
  public List<Constraint> rules() {
    return rules;
  }

  /**
   * Returns whether the conflict is proved minimal: if any one of the {@link #constraints} is
   * dropped, the rest can hold. A limit may stop that proof. Other conflicts may exist, and may be
   * smaller.
   */
  public boolean isMinimal() {
    return minimal;
  }

  /**
   * Returns {@code UNSATISFIABLE} if there is a conflict, and {@code SOLVED} if the puzzle has a
   * solution.
   */
  @Override
  public Status status() {
    return status;
  }

  @Override
  public Report report() {
    return report;
  }

  /** Returns a phrase such as {@code [x < y, y < x]}, with any rules after "under". */
  @Override
  public String toString() {
    if (constraints.isEmpty()) {
      return status() == Status.SOLVED ? "no conflict" : "no conflict found";
    }
    return constraints
        + (rules.isEmpty() ? "" : " under " + rules)
        + (minimal ? "" : " (may not be minimal)");
  }
}
