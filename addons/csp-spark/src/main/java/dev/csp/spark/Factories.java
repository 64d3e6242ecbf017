package dev.csp.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.solver.Solver;
import java.io.Serializable;
import java.io.UncheckedIOException;

/** All that a task needs to build the same search as the driver. */
record Factories(Factory<? extends Problem> problem, Factory<Solver> solver)
    implements Serializable {
  /** Builds the driver's copy of what {@code factory} makes, if tasks can do so too. */
  static <T> T buildOnDriver(Factory<T> factory, String product) {
    try {
      Serialisation.toBytes(factory);
    } catch (UncheckedIOException e) {
      throw new IllegalArgumentException(
          "The %s's factory cannot be sent to the tasks (%s). Build that inside the factory"
              .formatted(product, e.getCause()),
          e);
    }
    return requireNonNull(factory.create(), "The " + product + "'s factory returned null");
  }

  static void checkSuitsTasks(Solver solver) {
    checkArgument(
        solver.nodeLimit().isEmpty() && solver.solutionLimit().isEmpty(),
        "Tasks cannot share a node limit or a solution limit; use a time limit on Spark");
    checkArgument(
        solver.checkpoint().isEmpty(),
        "A count on Spark keeps no checkpoint, since Spark runs lost tasks again; leave it out");
    checkArgument(
        solver.cancellation().isEmpty(),
        "Tasks cannot share a solver's cancellation; give it to SparkSolver.withCancellation");
  }

  /**
   * Returns the model that is divided to find or optimise. Its objective is added as a bound that
   * rules out no value, so that the parts' fingerprint covers the objective and its direction too.
   */
  static Model withObjective(Problem problem) {
    Model model = problem.model().copy();
    boolean lower = problem.question().kind() == Question.Kind.MINIMIZE;
    problem
        .question()
        .objective()
        .ifPresent(it -> model.add(lower ? it.le(it.upperBound()) : it.ge(it.lowerBound())));
    return model;
  }

  /** Returns the solver for {@code built}, on so many threads unless it names a number. */
  Solver.Builder solverFor(Problem built, int threads) {
    Solver made = solver.create().withDefaults(built.strategy());
    return made.toBuilder().threads(made.threads().orElse(threads));
  }
}
