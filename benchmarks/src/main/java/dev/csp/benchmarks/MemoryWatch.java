package dev.csp.benchmarks;

import com.google.common.base.Stopwatch;
import dev.csp.benchmarks.incremental.HardModels;
import dev.csp.benchmarks.match.Tables;
import dev.csp.model.IntVar;
import dev.csp.search.Cancellation;
import dev.csp.search.SearchListener;
import dev.csp.solver.Solver;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;

/** Runs a search that is too hard to finish, and prints the live heap as it goes. */
final class MemoryWatch implements SearchListener {
  private static final int READINGS = 10;

  /** A random 3-SAT formula this large and dense is all but surely unsatisfiable, and very hard. */
  private static final int VARIABLES = 600;

  private static final int CLAUSES = 3_000;

  private final Duration interval;
  private final PrintStream out;
  private final Stopwatch watch = Stopwatch.createStarted();
  private long conflicts;
  private int readings;
  private final Cancellation finished = new Cancellation();

  private MemoryWatch(Duration time, PrintStream out) {
    this.interval = time.dividedBy(READINGS);
    this.out = out;
  }

  /** Returns whether the search lasted for the whole time. */
  static boolean run(Duration time, PrintStream out) {
    out.printf(
        "%n### Memory during a hard search (`memory`)%n%nRandom 3-SAT with %s variables and %s clauses, with learning. The heap is read after a full collection.%n",
        VARIABLES, CLAUSES);
    Tables.header(out, List.of("Seconds", "Conflicts", "Live heap, kB"));
    MemoryWatch watch = new MemoryWatch(time, out);
    Solver.builder()
        .learning(true)
        .listener(watch)
        .cancellation(watch.finished)
        .build()
        .solve(HardModels.threeSat(VARIABLES, CLAUSES, 1));
    return watch.finished.isCancelled();
  }

  @Override
  public void onFailure(List<IntVar> conflict) {
    conflicts++;
    if (readings < READINGS
        && watch.elapsed().compareTo(interval.multipliedBy(readings + 1L)) >= 0) {
      System.gc();
      long live = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      Tables.line(
          out,
          List.of(watch.elapsed().toSeconds(), Tables.count(conflicts), Tables.count(live >> 10)));
      if (++readings == READINGS) {
        finished.cancel();
      }
    }
  }
}
