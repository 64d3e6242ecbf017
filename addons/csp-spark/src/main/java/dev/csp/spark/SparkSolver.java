package dev.csp.spark;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.csp.problem.Problem;
import dev.csp.search.Cancellation;
import dev.csp.solver.Solver;
import java.util.OptionalInt;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * A way of solving on Spark, apart from any problem. It is immutable and thread-safe.
 *
 * <pre>{@code
 * try (JavaSparkContext spark = SparkSolver.newContext("queens")) {
 *   Count boards = SparkSolver.on(spark).prepare(() -> Queens.of(22)).count();
 * }
 * }</pre>
 */
public final class SparkSolver {
  /** The driver holds every part, and Spark a record of every task. */
  static final int MAX_PARTS = 1_000_000;

  private final JavaSparkContext spark;
  private final Factory<Solver> solver;
  private final OptionalInt parts;
  private final Cancellation cancellation;

  private SparkSolver(
      JavaSparkContext spark,
      Factory<Solver> solver,
      OptionalInt parts,
      Cancellation cancellation) {
    this.spark = requireNonNull(spark);
    this.solver = requireNonNull(solver);
    this.parts = parts;
    this.cancellation = requireNonNull(cancellation);
  }

  /**
   * Starts Spark as {@code spark-submit} has set it up, or else on this machine's cores, listening
   * on loopback only. The caller closes it.
   */
  public static JavaSparkContext newContext(String name) {
    SparkConf conf = new SparkConf().setIfMissing("spark.app.name", name);
    if (!conf.contains("spark.master")) {
      conf.setMaster("local[*]")
          .setIfMissing("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.ui.enabled", "false");
    }
    return new JavaSparkContext(conf);
  }

  /** Returns a solver that runs {@link Solver#standard} in the tasks of {@code spark}. */
  public static SparkSolver on(JavaSparkContext spark) {
    return new SparkSolver(spark, Solver::standard, OptionalInt.empty(), new Cancellation());
  }

  /**
   * Returns one whose tasks use the solver that {@code factory} builds. Its time limit applies to a
   * whole question, and its listeners are called in the tasks. Unless it says otherwise, a task has
   * {@code spark.task.cpus} threads. It may have no node limit, solution limit, checkpoint or
   * cancellation.
   */
  public SparkSolver withSolver(Factory<Solver> factory) {
    return new SparkSolver(spark, factory, parts, cancellation);
  }

  /**
   * Returns one that divides a search into at most so many parts, each of which is a task. The
   * default follows the cores that Spark has when a question is asked.
   *
   * @throws IllegalArgumentException unless {@code count} is from 1 to 1,000,000
   */
  public SparkSolver withParts(int count) {
    checkParts(count);
    return new SparkSolver(spark, solver, OptionalInt.of(count), cancellation);
  }

  static void checkParts(int count) {
    checkArgument(
        count >= 1 && count <= MAX_PARTS,
        "The number of parts must be at least 1 and at most %s, not %s",
        MAX_PARTS,
        count);
  }

  /** Returns one whose runs any thread of the driver can stop through {@code token}. */
  public SparkSolver withCancellation(Cancellation token) {
    return new SparkSolver(spark, solver, parts, token);
  }

  /**
   * Builds the driver's copy of a problem, ready for questions.
   *
   * @throws IllegalArgumentException if a factory cannot be serialised, or the solver has a node
   *     limit, a solution limit, a checkpoint or a cancellation
   */
  public <P extends Problem> SparkPrepared<P> prepare(Factory<P> factory) {
    return new SparkPrepared<>(spark, factory, solver, parts, cancellation);
  }
}
