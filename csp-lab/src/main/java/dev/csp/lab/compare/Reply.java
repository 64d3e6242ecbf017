package dev.csp.lab.compare;

import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Answer;
import dev.csp.search.Count;
import dev.csp.search.Result;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.math.BigInteger;
import java.util.OptionalLong;

/** An answer of any kind, and what it claims. */
record Reply(Answer answer, Finding finding) {
  /** Puts the problem's question to {@code solver}. */
  static Reply to(Problem problem, Solver solver) {
    Question.Kind kind = problem.question().kind();
    return switch (kind) {
      case COUNT -> {
        Count count = solver.count(problem.model());
        yield new Reply(count, Finding.of(kind, count, BigInteger.valueOf(count.value())));
      }
      case UNIQUENESS -> {
        Uniqueness uniqueness = solver.uniqueness(problem.model());
        yield new Reply(uniqueness, Finding.of(uniqueness));
      }
      case FIND, MINIMIZE, MAXIMIZE -> {
        Result result = solver.solve(problem);
        OptionalLong best = result.objective();
        BigInteger value = best.isPresent() ? BigInteger.valueOf(best.getAsLong()) : null;
        yield new Reply(result, Finding.of(kind, result, value));
      }
    };
  }
}
