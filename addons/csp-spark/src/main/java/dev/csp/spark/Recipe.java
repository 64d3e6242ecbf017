package dev.csp.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.io.Serializable;
import java.io.UncheckedIOException;

/**
 * All that a task needs to build the same search as the driver.
 *
 * @param sample the {@link Sample} of the driver's problem
 */
record Recipe(Factory<? extends Problem> problem, Factory<Solver> solver, long sample)
    implements Serializable {
  /** Builds the driver's copy of what {@code factory} makes, if tasks can do so too. */
  static <T> T buildOnDriver(Factory<T> factory, String product) {
    try {
      Parcel.wrap(factory);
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

  /** Builds a task's copy of the problem, or throws if it is not like the driver's. */
  Problem rebuild() {
    Problem built = problem.create();
    checkState(
        Sample.of(built) == sample,
        "The factory built one problem on the driver and another in a task. It must not depend on"
            + " static fields, local files, unseeded random numbers or the order of a hashed set");
    return built;
  }

  /** Returns the solver for {@code built}, on so many threads unless it names a number. */
  Solver.Builder solverFor(Problem built, int threads) {
    Solver made = solver.create().withDefaults(built.strategy());
    return made.toBuilder().threads(made.threads().orElse(threads));
  }
}
