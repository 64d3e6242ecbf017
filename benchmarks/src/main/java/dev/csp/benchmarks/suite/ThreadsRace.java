package dev.csp.benchmarks.suite;

import static com.google.common.math.Quantiles.median;

import dev.csp.benchmarks.match.Tables;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a second thread gains. Machines drift, so only runs that are next in time are compared. */
public final class ThreadsRace {
  private static final int ROUNDS = 11;

  private ThreadsRace() {}

  /** Prints a table. A wrong count throws. */
  public static boolean run(PrintStream out) {
    out.printf("%n### Threads (`threads`)%n%nMedians of %s pairs, after one to warm up.%n", ROUNDS);
    Tables.header(out, List.of("Count", "One thread", "Two", "Speed-up"));
    LongCount.all().forEach(count -> Tables.line(out, race(count)));
    return true;
  }

  private static List<String> race(LongCount count) {
    double[][] seconds = new double[2][ROUNDS];
    for (int round = -1; round < ROUNDS; round++) {
      for (int threads : round % 2 == 0 ? List.of(1, 2) : List.of(2, 1)) {
        seconds[threads - 1][Math.max(0, round)] = count.time(solver -> solver.threads(threads));
      }
    }
    double[] speedUps =
        IntStream.range(0, ROUNDS).mapToDouble(i -> seconds[0][i] / seconds[1][i]).toArray();
    return List.of(
        count.name(),
        Tables.seconds(median().compute(seconds[0])),
        Tables.seconds(median().compute(seconds[1])),
        String.format(Locale.ROOT, "%.2fx", median().compute(speedUps)));
  }
}
