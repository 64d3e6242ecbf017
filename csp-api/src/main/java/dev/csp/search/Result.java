package dev.csp.search;

import dev.csp.model.Atom;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The answer to "find a solution" or "find the best solution". */
public final class Result implements Answer {
  private final @Nullable Solution solution;
  private final OptionalLong objective;
  private final @Nullable List<Atom> core;
  private final Report report;

  private Result(
      @Nullable Solution solution,
      OptionalLong objective,
      @Nullable List<Atom> core,
      Report report) {
    this.core = core;
    this.solution = solution;
    this.objective = objective;
    this.report = report;
  }

  /** Returns the result of a run that found {@code solution}, or nothing if it is null. */
  public static Result of(@Nullable Solution solution, Report report) {
    return new Result(solution, OptionalLong.empty(), null, report);
  }

  /** Returns the result of a run that proved that there is no solution under {@code core}. */
  public static Result refuted(List<Atom> core, Report report) {
    return new Result(null, OptionalLong.empty(), List.copyOf(core), report);
  }

  /** Returns the result of an optimisation whose best solution has the value {@code objective}. */
  public static Result best(Solution solution, long objective, Report report) {
    return new Result(solution, OptionalLong.of(objective), null, report);
  }

  @Override
  public Status status() {
    if (solution == null) {
      return isComplete() ? Status.UNSATISFIABLE : Status.UNKNOWN;
    }
    return objective.isPresent() && isComplete() ? Status.OPTIMAL : Status.SOLVED;
  }

  /** Returns the solution; when optimising, the best one found. */
  public Optional<Solution> solution() {
    return Optional.ofNullable(solution);
  }

  /**
   * Returns the solution; when optimising, the best one found.
   *
   * @throws NoSuchElementException if there is none, saying whether a limit was the cause
   */
  public Solution solutionOrThrow() {
    if (solution == null) {
      throw new NoSuchElementException(
          stoppedBy()
              .map(limit -> "The search was stopped (" + limit + ") before it found a solution")
              .orElse("The model has no solution"));
    }
    return solution;
  }

  /**
   * If there is no solution, returns a <em>core</em>: some of the question's assumptions that are
   * enough to leave none. Otherwise it returns nothing.
   *
   * <p>When a search that learns finds no solution, it names only the assumptions that its proof
   * used. Any other search, or an optimisation, may name them all. A core need not be minimal. An
   * empty one means that the model has no solution whatever is assumed.
   */
  public Optional<List<Atom>> core() {
    return Optional.ofNullable(core);
  }

  /** Returns whether it is proved that no solution is better. */
  public boolean isOptimal() {
    return status() == Status.OPTIMAL;
  }

  /** Returns the objective's value in that solution, when optimising. */
  public OptionalLong objective() {
    return objective;
  }

  @Override
  public Report report() {
    return report;
  }

  @Override
  public String toString() {
    return status()
        + (objective.isPresent() ? " at " + objective.getAsLong() : "")
        + (solution == null ? "" : " " + solution);
  }
}
