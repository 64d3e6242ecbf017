package dev.csp.puzzle;

import dev.csp.model.Constraint;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.util.List;

/**
 * Why a puzzle has no solution. Unless the status is {@code UNSATISFIABLE}, no conflict is known
 * and the lists are empty.
 */
public final class Conflict extends Finding {
  private final List<Constraint> constraints;
  private final List<Constraint> rules;
  private final boolean minimal;

  Conflict(
      Status status,
      Report report,
      List<Constraint> constraints,
      List<Constraint> rules,
      boolean minimal) {
    super(status, report);
    this.constraints = constraints;
    this.rules = rules;
    this.minimal = minimal;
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
   * Returns whether it is proved that the rest can hold once any one of the {@link #constraints} is
   * dropped. After a limit it may not be. Other conflicts may exist, and may be smaller.
   */
  public boolean isMinimal() {
    return minimal;
  }

  @Override
  public String toString() {
    if (constraints.isEmpty()) {
      return status() == Status.SOLVED ? "no conflict" : "no conflict found";
    }
    return constraints + (minimal ? "" : " (may not be minimal)");
  }
}
