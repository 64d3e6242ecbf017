package dev.csp.spark.user;

import dev.csp.problem.Problem;
import dev.csp.search.Result;
import dev.csp.spark.SparkPrepared;
import dev.csp.spark.SparkSolver;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.api.java.JavaSparkContext;

/** A user's job in a jar of its own, which {@code .ci/check-spark} submits to real workers. */
public final class OwnModelJob {
  /** Set on the driver alone, which is the commonest mistake in a Spark job. */
  private static int size = 5;

  private OwnModelJob() {}

  public static void main(String[] args) {
    try (JavaSparkContext spark = SparkSolver.newContext("own model")) {
      SparkSolver solver = SparkSolver.on(spark).withParts(12);
      System.out.println(solver.prepare(() -> Puzzles.derangements(9)).count());
      print(solver.prepare(() -> Puzzles.golomb(7).betterThan(25)));
      print(solver.prepare(() -> Puzzles.golomb(8).betterThan(35)));
      size = 6;
      try {
        System.out.println(solver.prepare(() -> Puzzles.derangements(size)).count());
      } catch (IllegalStateException e) {
        System.out.println(e.getMessage().contains("another in a task") ? "refused" : e);
      }
      String doomedFolder = args[0];
      print(solver.prepare(() -> stallIn(doomedFolder, Puzzles.golomb(8))));
    }
  }

  /** Holds up one worker's tasks, so that the search cannot end before that worker is killed. */
  private static Problem stallIn(String folder, Problem problem) {
    if (Path.of("").toAbsolutePath().startsWith(folder)) {
      System.err.println("Waiting to be killed");
      while (!Thread.currentThread().isInterrupted()) {
        LockSupport.park();
      }
    }
    return problem;
  }

  private static void print(SparkPrepared<Problem> prepared) {
    Result result = prepared.solve();
    System.out.println(
        result.status()
            + result
                .solution()
                .map(found -> " " + found.values(prepared.problem().model().variables()))
                .orElse(""));
  }
}
