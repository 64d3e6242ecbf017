package dev.csp.benchmarks.suite;

import com.google.common.math.Quantiles;
import com.google.common.math.StatsAccumulator;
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

/**
 * What a second thread gains, and what a checkpoint costs. Both are small beside the drift of a
 * machine, so each run is compared only with a plain one just before or after it, in one JVM.
 */
public final class ThreadsRace {
  private static final int ROUNDS = 11;
  private static final int TWO_THREADS = 0;
  private static final int PLAIN = 1;
  private static final int CHECKPOINT = 2;

  private final PrintStream out;
  private final StatsAccumulator checkpointCosts = new StatsAccumulator();
  private boolean right = true;

  private ThreadsRace(PrintStream out) {
    this.out = out;
  }

  /** Prints a table, and returns whether every count was right. */
  public static boolean run(Options options, PrintStream out) throws IOException {
    out.printf(
        "%n### Threads and checkpoints (`threads`)%n%nMedians of %s turns, after one to warm up.%n",
        ROUNDS);
    Tables.header(
        out, List.of("Count", "One thread", "Two", "Speed-up", "One, checkpoint", "Cost"));
    ThreadsRace races = new ThreadsRace(out);
    for (SuiteModel kind :
        List.of(
            SuiteModel.COSTAS,
            SuiteModel.ALL_INTERVAL,
            SuiteModel.LANGFORD,
            SuiteModel.MYCIELSKI)) {
      if (options.wants(kind.instance())) {
        Model model = OurSuite.build(kind, Sized.parse(kind.instance().source()).n());
        Solver solver = OurSuite.counter().build();
        races.race(kind.instance().name(), model, solver, kind.instance().known().most());
      }
    }
    races.race("17 queens, plug-in", Queens.of(17).model(), Solver.standard(), 95_815_104);
    races.printMeanCost();
    return races.right;
  }

  private void race(String name, Model model, Solver solver, long total) throws IOException {
    Path folder = Files.createTempDirectory("threads");
    Path file = folder.resolve("checkpoint");
    List<Solver> sides =
        List.of(
            solver.toBuilder().threads(2).build(),
            solver.toBuilder().threads(1).build(),
            solver.toBuilder().threads(1).checkpoint(Checkpoint.in(file)).build());
    double[][] seconds = new double[sides.size()][ROUNDS];
    boolean agrees = true;
    for (int round = -1; round < ROUNDS; round++) {
      for (int turn = 0; turn < sides.size(); turn++) {
        int side = round % 2 == 0 ? turn : sides.size() - 1 - turn;
        long start = System.nanoTime();
        agrees &= sides.get(side).count(model).value() == total;
        seconds[side][Math.max(0, round)] = (System.nanoTime() - start) / 1e9;
        Files.deleteIfExists(file);
      }
    }
    Files.delete(folder);
    right &= agrees;
    printRow(name + (agrees ? "" : " DISAGREES"), seconds);
  }

  private void printRow(String name, double[][] seconds) {
    double[] speedUps = new double[ROUNDS];
    double[] costs = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      speedUps[round] = seconds[PLAIN][round] / seconds[TWO_THREADS][round];
      // Unlike a plain ratio, its logarithm is not raised on average by noise.
      costs[round] = 100 * Math.log(seconds[CHECKPOINT][round] / seconds[PLAIN][round]);
    }
    checkpointCosts.addAll(costs);
    Tables.line(
        out,
        List.of(
            name,
            Tables.seconds(Quantiles.median().compute(seconds[PLAIN])),
            Tables.seconds(Quantiles.median().compute(seconds[TWO_THREADS])),
            String.format(Locale.ROOT, "%.2fx", Quantiles.median().compute(speedUps)),
            Tables.seconds(Quantiles.median().compute(seconds[CHECKPOINT])),
            String.format(Locale.ROOT, "%.1f%%", Quantiles.median().compute(costs))));
  }

  private void printMeanCost() {
    double error =
        checkpointCosts.sampleStandardDeviation() / Math.sqrt((double) checkpointCosts.count());
    out.printf(
        Locale.ROOT,
        "%nOver all %s pairs a checkpoint costs %.1f%%, give or take %.1f%% (two standard errors).%n",
        checkpointCosts.count(),
        checkpointCosts.mean(),
        2 * error);
  }
}
