package dev.csp.benchmarks.suite;

import static com.google.common.math.Quantiles.median;

import dev.csp.benchmarks.match.Tables;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** What a second thread gains. Machines drift, so only runs that are next in time are compared. */
public final class ThreadsRace {
  private static final int ROUNDS = 11;

  private ThreadsRace() {}

  /** Prints a table. A wrong count throws. */
  public static boolean run(PrintStream out) {
    out.printf(
        "%n### Threads (`threads`)%n%nMedians of %s rounds, after one to warm up.%n", ROUNDS);
    Tables.header(out, List.of("Count", "One thread", "Two", "Speed-up", "Two separate counts"));
    LongCount.all().forEach(count -> Tables.line(out, race(count)));
    return true;
  }

  private static List<String> race(LongCount count) {
    DoubleSupplier alone = () -> count.time(solver -> solver.threads(1));
    DoubleSupplier divided = () -> count.time(solver -> solver.threads(2));
    List<DoubleSupplier> sides = List.of(alone, divided, () -> timeForEachOfTwo(alone));
    double[][] seconds = new double[sides.size()][ROUNDS];
    for (int round = -1; round < ROUNDS; round++) {
      for (int side : round % 2 == 0 ? List.of(0, 1, 2) : List.of(2, 1, 0)) {
        seconds[side][Math.max(0, round)] = sides.get(side).getAsDouble();
      }
    }
    return List.of(
        count.name(),
        Tables.seconds(median().compute(seconds[0])),
        Tables.seconds(median().compute(seconds[1])),
        speedUp(seconds[0], seconds[1]),
        speedUp(seconds[0], seconds[2]));
  }

  /** Two counts that share nothing show the most that the machine's second core can give. */
  private static double timeForEachOfTwo(DoubleSupplier count) {
    CompletableFuture<Double> beside = CompletableFuture.supplyAsync(count::getAsDouble);
    return 1 / (1 / count.getAsDouble() + 1 / beside.join());
  }

  private static String speedUp(double[] before, double[] after) {
    double[] ratios = IntStream.range(0, ROUNDS).mapToDouble(i -> before[i] / after[i]).toArray();
    return String.format(Locale.ROOT, "%.2fx", median().compute(ratios));
  }
}
