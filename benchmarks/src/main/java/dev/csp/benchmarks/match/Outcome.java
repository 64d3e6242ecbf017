package dev.csp.benchmarks.match;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.search.Answer;
import dev.csp.search.Result;
import dev.csp.search.Status;

/** What one attempt established, and how many dead ends it met. */
public record Outcome(Bounds answer, long failures) {
  public static Outcome of(Bounds answer, Answer ours) {
    return new Outcome(answer, ours.statistics().failures());
  }

  /** For a search for one solution: the answer is 1 if there is any, and otherwise 0. */
  public static Outcome ofFinding(Answer ours) {
    Status status = ours.status();
    return of(Bounds.ofCount(status == Status.SOLVED ? 1 : 0, status != Status.UNKNOWN), ours);
  }

  public static Outcome ofMinimising(Result ours) {
    checkState(ours.status() != Status.UNSATISFIABLE, "Every instance has a solution");
    long best = ours.objective().orElse(Long.MAX_VALUE);
    return of(Bounds.ofMinimum(best, ours.status() == Status.OPTIMAL), ours);
  }
}
