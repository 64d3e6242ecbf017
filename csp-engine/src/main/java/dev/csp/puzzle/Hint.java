package dev.csp.puzzle;

import java.util.Optional;

/** The simplest deduction that a puzzle allows. */
public final class Hint extends Finding {
  private final SolutionPath path;

  Hint(SolutionPath path) {
    super(path.status(), path.report());
    this.path = path;
  }

  /**
   * Returns the step. There is none if nothing is left to deduce, if the status is {@code
   * UNSATISFIABLE}, or if a limit came first.
   */
  public Optional<Step> step() {
    return path.steps().stream().findFirst();
  }

  @Override
  public String toString() {
    return step().map(Step::toString).orElse("no step");
  }
}
