package dev.csp.cli.source;

import dev.csp.lab.compare.ProblemInstance;
import dev.csp.problem.Problem;
import dev.csp.problems.colouring.Colouring;
import dev.csp.problems.colouring.ColouringResult;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A question about a graph. Strategies answer it on the plain model, and the colouring module in
 * the way that {@code csp colour} does.
 */
record GraphQuestion(Colouring<String> graph, @Nullable Integer colours, boolean counts)
    implements NamedProblem.WithMethod {
  private static final String METHOD = "colouring-module";

  @Override
  public Problem get() {
    if (colours == null) {
      return graph.fewestColoursProblem();
    }
    return counts ? graph.countingProblem(colours) : graph.problem(colours);
  }

  @Override
  public ProblemInstance addMethodTo(ProblemInstance instance) {
    if (colours == null) {
      return instance.withMethod(
          METHOD, code("fewestColours("), graph::fewestColours, GraphQuestion::used);
    }
    int k = colours;
    return counts
        ? instance.withMethod(
            METHOD,
            code("count(" + k + ", "),
            solver -> graph.count(k, solver),
            count -> Optional.of(count.value()))
        : instance.withMethod(
            METHOD,
            code("solve(" + k + ", "),
            solver -> graph.solve(k, solver),
            result -> Optional.empty());
  }

  private static String code(String call) {
    return "Colouring.of(graph)." + call + "Solver.standard());";
  }

  private static Optional<BigInteger> used(ColouringResult<String> result) {
    return result.colours().stream().mapToObj(BigInteger::valueOf).findAny();
  }
}
