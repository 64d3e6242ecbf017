package dev.csp.benchmarks.jobshop;

import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Instance;
import dev.csp.benchmarks.match.Options;
import dev.csp.benchmarks.match.OurExample;
import dev.csp.benchmarks.match.Row;
import dev.csp.benchmarks.match.SolverSetup;
import dev.csp.benchmarks.match.Tables;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The shortest schedule for each job shop of a folder. */
public final class JobShopRace {
  private static final Duration LIMIT = Duration.ofSeconds(30);
  private static final String SETTINGS =
      """
      Ours is the `job-shop` example with the default
      solver. CP-SAT 9.15 has intervals and no-overlap, one worker, and no linear relaxation.
      """;

  private JobShopRace() {}

  /** Prints the tables, and returns the rows behind them. */
  public static List<Row> run(Path folder, Options options, PrintStream out)
      throws IOException, InterruptedException {
    Duration limit = options.limitOr(LIMIT);
    Tables.heading(out, "Job shops", "job-shop", limit, SETTINGS);
    List<Instance> shops =
        Instance.listedIn(
            folder, row -> Bounds.exactly(Long.parseLong(row.apply("optimum_makespan"))));
    List<SolverSetup> sides =
        List.of(
            SolverSetup.ours("Ours", OurExample.class, "job-shop"),
            SolverSetup.peer("CP-SAT", CpSatJobShop.class, ""));
    List<Row> rows = Row.play(shops, sides, limit, options);
    Tables.minimisationTotals(out, rows);
    Tables.instances(out, rows);
    return rows;
  }
}
