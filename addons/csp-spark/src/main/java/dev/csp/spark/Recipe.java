package dev.csp.spark;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** All that the driver and the tasks need to build the same search. */
record Recipe<P extends Problem>(Factory<P> problem, Factory<Solver> settings)
    implements Serializable {
  static <P extends Problem> Recipe<P> of(Factory<P> problem, Factory<Solver> settings) {
    checkSerialisable(problem, "problem");
    checkSerialisable(settings, "solver");
    Solver solver = settings.create();
    checkArgument(
        solver.nodeLimit().isEmpty() && solver.solutionLimit().isEmpty(),
        "Tasks cannot share a node limit or a solution limit; use a time limit on Spark");
    checkArgument(
        solver.checkpoint().isEmpty(),
        "A count on Spark keeps no checkpoint, since Spark runs lost tasks again; leave it out");
    return new Recipe<>(problem, settings);
  }

  private static void checkSerialisable(Factory<?> factory, String product) {
    try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
      out.writeObject(factory);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The %s's factory cannot be sent to the tasks (%s). Build that inside the factory"
              .formatted(product, e),
          e);
    }
  }

  /** Returns the settings for {@code built}, on so many threads unless they name a number. */
  Solver.Builder solverFor(Problem built, int threads) {
    Solver solver = settings.create().withDefaults(built.strategy());
    return solver.toBuilder().threads(solver.threads().orElse(threads));
  }
}
