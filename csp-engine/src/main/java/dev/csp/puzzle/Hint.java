package dev.csp.puzzle;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.util.Optional;

/** The simplest deduction that a puzzle allows. */
public final class Hint implements Answer {
  private final SolutionPath path;

  Hint(SolutionPath path) {
    this.path = path;
  }

  /**
   * Returns the step. There is none if nothing is left to deduce, if the status is {@code
   * UNSATISFIABLE}, or if a limit came first.
   */
  public Optional<Step> step() {
    return path.steps().stream().findFirst();
  }

  /** Returns whether the puzzle has a solution, whether or not there is a step. */
  @Override
  public Status status() {
    return path.status();
  }

  @Override
  public Report report() {
    return path.report();
  }

  /** Returns the step's sentence, or {@code no step}. */
  @Override
  public String toString() {
    return step().map(Step::toString).orElse("no step");
  }
}
