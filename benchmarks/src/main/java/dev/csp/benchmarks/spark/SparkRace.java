package dev.csp.benchmarks.spark;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.benchmarks.match.Processes;
import dev.csp.problems.queens.Queens;
import dev.csp.problems.queens.Square;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts queens on Spark and on threads, or simulates a cluster. */
@Command(name = "benchmarks/spark")
public final class SparkRace {
  private static final List<String> JAVA =
      List.of(
          Path.of(System.getProperty("java.home"), "bin", "java").toString(),
          "-Xmx1g",
          "-XX:+UseG1GC",
          "--add-modules=jdk.incubator.vector",
          "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0");

  @Parameters(paramLabel = "N", description = "The number of queens.")
  private int size;

  @Option(names = "--no-plugins", description = "Use the shared search.")
  private boolean noPlugins;

  @Option(
      names = "--blocked",
      paramLabel = "K",
      description = "Block the first K squares of the top row, for a shorter count.")
  private int blocked;

  private SparkRace() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new SparkRace()).execute(args));
  }

  @Command(description = "Times whole processes: Spark on two cores, and two threads.")
  void race() throws IOException, InterruptedException {
    Path target = Processes.ROOT.resolve("addons/csp-spark/target");
    List<String> board = new ArrayList<>(List.of(Integer.toString(size)));
    if (noPlugins) {
      board.add("--no-plugins");
    }
    List<String> threads = new ArrayList<>(JAVA);
    threads.addAll(List.of("-cp", System.getProperty("java.class.path"), getClass().getName()));
    threads.addAll(board);
    threads.addAll(List.of("--blocked=" + blocked, "threads"));

    List<String> spark = new ArrayList<>(JAVA);
    spark.addAll(List.of("-cp", target.resolve("spark/jars") + "/*"));
    spark.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local[2]"));
    spark.addAll(List.of("--conf", "spark.ui.enabled=false"));
    spark.addAll(List.of(target.resolve("csp-spark.jar").toString(), "--count"));
    spark.addAll(board);
    IntStream.rangeClosed(1, blocked).forEach(column -> spark.add("--block=1," + column));

    TimedCount onThreads = TimedCount.of("Two threads", threads);
    TimedCount onSpark = TimedCount.of("Spark on two cores", spark);
    checkState(onSpark.total().equals(onThreads.total()), "The totals differ");
    System.out.printf("Spark takes %.2fx as long.%n", onSpark.seconds() / onThreads.seconds());
  }

  private record TimedCount(String total, double seconds) {
    static TimedCount of(String name, List<String> command)
        throws IOException, InterruptedException {
      long start = System.nanoTime();
      List<String> lines = Processes.quietOutputOf(command).lines().toList();
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.printf("%s, %.1f s: %s%n", name, seconds, String.join(" ", lines));
      return new TimedCount(lines.get(0), seconds);
    }
  }

  @Command(hidden = true)
  void threads() {
    Solver.Builder solver = Solver.builder().threads(2);
    System.out.println(board().count((noPlugins ? solver.noPlugins() : solver).build()) + ".");
  }

  @Command(description = "Measures the parts, and deals them to 64 and 1,024 simulated cores.")
  void simulate() {
    Simulation.print(board(), !noPlugins, System.out);
  }

  private Queens board() {
    return Queens.of(size)
        .withBlocked(
            IntStream.range(0, blocked).mapToObj(column -> new Square(0, column)).toList());
  }
}
