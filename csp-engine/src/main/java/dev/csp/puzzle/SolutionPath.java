package dev.csp.puzzle;

import static java.util.stream.Collectors.joining;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The steps that solve a puzzle, each the simplest that could be found at its turn. If there are
 * several solutions, the path ends when nothing more is true of them all. If there is none, it is
 * empty.
 */
public final class SolutionPath implements Answer {
  private final Status status;
  private final Report report;
  private final List<Step> steps;
  private final @Nullable Grade grade;

  SolutionPath(Status status, Report report, List<Step> steps, @Nullable Grade grade) {
    this.status = status;
    this.report = report;
    this.steps = List.copyOf(steps);
    this.grade = grade;
  }

  /** Returns the steps in order; after a limit, those found so far. */
  public List<Step> steps() {
    return steps;
  }

  /** Returns the grade, if the steps lead all the way to the only solution. */
  public Optional<Grade> grade() {
    return Optional.ofNullable(grade);
  }

  /** Returns whether the puzzle has a solution, whether or not the steps reach it. */
  @Override
  public Status status() {
    return status;
  }

  @Override
  public Report report() {
    return report;
  }

  /** Returns the steps, one to a line. */
  @Override
  public String toString() {
    return steps.stream().map(Step::toString).collect(joining("\n"));
  }
}
