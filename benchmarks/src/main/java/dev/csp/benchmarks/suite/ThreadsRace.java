package dev.csp.benchmarks.suite;

import com.google.common.math.Quantiles;
import dev.csp.benchmarks.match.Options;
import dev.csp.benchmarks.match.Tables;
import dev.csp.benchmarks.suite.SuiteModel.Sized;
import dev.csp.model.Model;
import dev.csp.problems.queens.Queens;
import dev.csp.search.Checkpoint;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a second thread gains, and what a checkpoint costs. The differences are small beside the
 * drift of a machine, so the three sides take turns in one JVM.
 */
public final class ThreadsRace {
  private static final int ROUNDS = 5;

  private ThreadsRace() {}

  /** Prints a table, and returns whether every count was right. */
  public static boolean run(Options options, PrintStream out) throws IOException {
    out.printf(
        "%n### Threads and checkpoints (`threads`)%n%nMedians of %s turns, after one to warm up.%n",
        ROUNDS);
    Tables.header(
        out, List.of("Count", "One thread", "Two", "Speed-up", "One, checkpoint", "Cost"));
    boolean right = true;
    for (SuiteModel kind :
        List.of(
            SuiteModel.COSTAS,
            SuiteModel.ALL_INTERVAL,
            SuiteModel.LANGFORD,
            SuiteModel.MYCIELSKI)) {
      if (options.wants(kind.instance())) {
        Model model = OurSuite.build(kind, Sized.parse(kind.instance().source()).n());
        Solver solver = OurSuite.counter().build();
        right &= race(kind.instance().name(), model, solver, kind.instance().known().most(), out);
      }
    }
    return race("17 queens, plug-in", Queens.of(17).model(), Solver.standard(), 95_815_104, out)
        && right;
  }

  private static boolean race(String name, Model model, Solver solver, long total, PrintStream out)
      throws IOException {
    Path folder = Files.createTempDirectory("threads");
    Path file = folder.resolve("checkpoint");
    List<Solver> sides =
        List.of(
            solver.toBuilder().threads(1).build(),
            solver.toBuilder().threads(2).build(),
            solver.toBuilder().threads(1).checkpoint(Checkpoint.in(file)).build());
    double[][] seconds = new double[sides.size()][ROUNDS];
    boolean right = true;
    for (int round = -1; round < ROUNDS; round++) {
      for (int side = 0; side < sides.size(); side++) {
        long start = System.nanoTime();
        right &= sides.get(side).count(model).value() == total;
        seconds[side][Math.max(0, round)] = (System.nanoTime() - start) / 1e9;
        Files.deleteIfExists(file);
      }
    }
    Files.delete(folder);
    double[] median =
        Stream.of(seconds).mapToDouble(laps -> Quantiles.median().compute(laps)).toArray();
    Tables.line(
        out,
        List.of(
            name + (right ? "" : " DISAGREES"),
            Tables.seconds(median[0]),
            Tables.seconds(median[1]),
            String.format(Locale.ROOT, "%.2fx", median[0] / median[1]),
            Tables.seconds(median[2]),
            String.format(Locale.ROOT, "%.1f%%", 100 * (median[2] / median[0] - 1))));
    return right;
  }
}
