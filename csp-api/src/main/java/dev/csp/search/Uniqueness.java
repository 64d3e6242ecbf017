package dev.csp.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.model.IntVar;
import java.util.List;
import java.util.Optional;

/** The answer to "is there exactly one solution?". */
public final class Uniqueness implements Answer {
  /** How many solutions there are. */
  public enum Verdict {
    /** None. */
    NONE,
    /** Exactly one. */
    UNIQUE,
    /** Two or more. */
    MULTIPLE,
    /** A limit stopped the run first, perhaps after one solution. */
    UNKNOWN
  }

  private final List<Solution> solutions;
  private final Report report;

  /** Describes a run that looked for two solutions and found {@code solutions}. */
  public Uniqueness(List<Solution> solutions, Report report) {
    checkArgument(solutions.size() <= 2, "Two solutions are enough, not %s", solutions.size());
    this.solutions = List.copyOf(solutions);
    this.report = report;
  }

  /** Returns how many solutions there are. */
  public Verdict verdict() {
    if (solutions.size() == 2) {
      return Verdict.MULTIPLE;
    }
    if (!isComplete()) {
      return Verdict.UNKNOWN;
    }
    return solutions.isEmpty() ? Verdict.NONE : Verdict.UNIQUE;
  }

  /** Returns whether it is proved that there is exactly one solution. */
  public boolean isUnique() {
    return verdict() == Verdict.UNIQUE;
  }

  /** Returns the first solution found. */
  public Optional<Solution> solution() {
    return solutions.isEmpty() ? Optional.empty() : Optional.of(solutions.get(0));
  }

  /** Returns the first solution found, or throws as {@link Result#solutionOrThrow} does. */
  public Solution solutionOrThrow() {
    return Result.of(solution().orElse(null), report).solutionOrThrow();
  }

  /** Returns the solutions found: two at most. */
  public List<Solution> solutions() {
    return solutions;
  }

  /** Returns the variables on which the two solutions differ: none unless there are two. */
  public List<IntVar> differences() {
    if (solutions.size() < 2) {
      return List.of();
    }
    Solution first = solutions.get(0);
    Solution second = solutions.get(1);
    return first.variables().stream().filter(x -> first.value(x) != second.value(x)).toList();
  }

  @Override
  public Status status() {
    return Result.of(solution().orElse(null), report).status();
  }

  @Override
  public Report report() {
    return report;
  }

  @Override
  public String toString() {
    return verdict() + " " + solutions;
  }
}
