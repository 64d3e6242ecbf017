package dev.csp.puzzle;

import dev.csp.model.Constraint;
import dev.csp.puzzle.conflict.RepairFinder;
import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to give up so that a puzzle has a solution. */
public final class Repair implements Answer {
  private final Status status;
  private final Report report;
  private final List<Constraint> constraints;
  private final @Nullable Solution solution;
  private final boolean minimal;

  Repair(RepairFinder.Outcome found, Report report) {
    this.status = found.status();
    this.report = report;
    this.constraints = List.copyOf(found.dropped());
    this.solution = found.solution();
    this.minimal = found.minimal();
  }

  /**
   * Returns the clues to drop, in the model's order: none if the puzzle has a solution as it is.
   * Rules are among them only if the rules fail without any clue.
   */
  public List<Constraint> constraints() {
    return constraints;
  }

  /**
   * Returns a solution of all the other constraints, with no regard to any objective. It is empty
   * only if a limit came first.
   */
  public Optional<Solution> solution() {
    return Optional.ofNullable(solution);
  }

  /**
   * Returns whether it is proved that none of the {@link #constraints} can be put back. After a
   * limit it may not be.
   */
  public boolean isMinimal() {
    return minimal;
  }

  /** Returns whether the puzzle has a solution as it stands, before any repair. */
  @Override
  public Status status() {
    return status;
  }

  @Override
  public Report report() {
    return report;
  }

  /** Returns a phrase such as {@code drop [x < y]}. */
  @Override
  public String toString() {
    if (solution == null) {
      return "no repair found";
    }
    if (constraints.isEmpty()) {
      return "nothing to drop";
    }
    return "drop " + constraints + (minimal ? "" : " (may not be minimal)");
  }
}
