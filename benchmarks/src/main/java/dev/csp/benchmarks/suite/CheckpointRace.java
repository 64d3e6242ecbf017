package dev.csp.benchmarks.suite;

import com.google.common.math.Stats;
import dev.csp.benchmarks.match.Processes;
import dev.csp.benchmarks.match.Tables;
import dev.csp.search.Checkpoint;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/**
 * What a checkpoint costs. That is far less than a machine drifts from one second to the next, so a
 * count with one and a count without run at once on a single core, and meet the same drift.
 */
public final class CheckpointRace {
  private static final int ROUNDS = 5;

  private CheckpointRace() {}

  /** Prints a table. A wrong count throws. It needs Linux's {@code taskset}. */
  public static boolean run(PrintStream out) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("taskset", "--cpu-list", "0"));
    command.addAll(Processes.java(List.of(), CheckpointRace.class));
    out.print(Processes.outputOf(command));
    return true;
  }

  public static void main(String[] args) throws IOException {
    System.out.printf("%n### Checkpoints (`checkpoints`)%n%n%s pairs, after a warm-up.%n", ROUNDS);
    Tables.header(System.out, List.of("Count", "Mean cost", "Least", "Most"));
    Path folder = Files.createTempDirectory("checkpoints");
    for (LongCount count : LongCount.all()) {
      double[] costs = new double[ROUNDS];
      for (int round = -1; round < ROUNDS; round++) {
        costs[Math.max(0, round)] = cost(count, folder.resolve("checkpoint"));
      }
      Stats all = Stats.of(costs);
      Tables.line(
          System.out,
          List.of(count.name(), percent(all.mean()), percent(all.min()), percent(all.max())));
    }
    Files.delete(folder);
  }

  private static double cost(LongCount count, Path file) throws IOException {
    CompletableFuture<Double> beside =
        CompletableFuture.supplyAsync(() -> count.time(solver -> solver.threads(1)));
    double kept = count.time(solver -> solver.threads(1).checkpoint(Checkpoint.in(file)));
    double plain = beside.join();
    Files.delete(file);
    // Each has half the core until the first is done, and the other then has all of it.
    double shared = Math.min(kept, plain) / 2;
    return (kept - shared) / (plain - shared) - 1;
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
