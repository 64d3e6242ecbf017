package dev.csp.engine.incremental;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.search.Solution;

/** The constraints' own tests share no code with the filters, and have the last word. */
public record SolutionChecker(Job job, String proposer) {
  /** Returns the solution with these values, or throws if there is no such solution. */
  public Solution accept(int[] values) {
    Solution solution = Solution.of(job.variables(), values);
    for (IntVar variable : job.variables()) {
      check(variable.domain().contains(solution.value(variable)), variable);
    }
    for (Constraint constraint : job.solver().model().constraints()) {
      check(constraint.isSatisfiedBy(solution), constraint);
    }
    for (Atom assumption : job.query().assumptions()) {
      check(assumption.isSatisfiedBy(solution), assumption);
    }
    return solution;
  }

  private void check(boolean holds, Object what) {
    checkState(
        holds,
        "\"%s\" proposed a solution that is wrong for %s. Either a constraint's test does not give"
            + " the same answer each time, or that solver has a fault",
        proposer,
        what);
  }
}
