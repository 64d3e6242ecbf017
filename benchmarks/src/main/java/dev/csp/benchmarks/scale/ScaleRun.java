package dev.csp.benchmarks.scale;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.CharMatcher;
import com.google.common.base.Stopwatch;
import dev.csp.benchmarks.match.Tables;
import dev.csp.problems.colouring.Colouring;
import dev.csp.problems.colouring.GraphFile;
import dev.csp.problems.sudoku.SudokuReader;
import dev.csp.problems.sudoku.SudokuSolver;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Reads and solves one file in a JVM of its own, and prints the figures for a row of the table. */
public final class ScaleRun {
  /** Close to the fewest that a random graph of this density allows. */
  static final int COLOURS = 8;

  private static final Path STATUS = Path.of("/proc/self/status");

  private final Stopwatch reading = Stopwatch.createUnstarted();
  private final Stopwatch solving = Stopwatch.createUnstarted();
  private final Solver solver =
      Solver.builder().threads(1).timeLimit(Duration.ofMinutes(5)).build();

  private ScaleRun() {}

  /** Takes a file of Sudokus, named {@code .txt}, or a graph. */
  public static void main(String[] args) throws IOException {
    ScaleRun job = new ScaleRun();
    Path file = Path.of(args[0]);
    long live = args[0].endsWith(".txt") ? job.sudokus(file) : job.graph(file);
    System.out.println(
        String.join(
            "\t",
            List.of(
                seconds(job.reading),
                seconds(job.solving),
                Tables.count(live >> 20),
                peakResident())));
  }

  private long sudokus(Path file) throws IOException {
    SudokuSolver puzzles = SudokuSolver.of(solver);
    try (SudokuReader reader = SudokuReader.open(file)) {
      for (reading.start(); reader.hasNext(); reading.start()) {
        SudokuReader.Entry entry = reader.next();
        reading.stop();
        solving.start();
        checkState(puzzles.uniqueness(entry.puzzleOrThrow()).isUnique(), "Not unique: %s", entry);
        solving.stop();
      }
      reading.stop();
      return liveHeapWith(puzzles, reader);
    }
  }

  private long graph(Path file) throws IOException {
    reading.start();
    GraphFile read = GraphFile.read(file);
    reading.stop();
    solving.start();
    var result = Colouring.of(read.graph()).solve(COLOURS, solver);
    solving.stop();
    checkState(result.status() == Status.SOLVED, "No colouring: %s", result.status());
    return liveHeapWith(read, result);
  }

  private static long liveHeapWith(Object... kept) {
    try {
      System.gc();
      return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    } finally {
      Reference.reachabilityFence(kept);
    }
  }

  /** Returns the most memory that the whole process has held, in megabytes. Only Linux tells. */
  private static String peakResident() throws IOException {
    return (Files.exists(STATUS) ? Files.readAllLines(STATUS) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("VmHWM"))
            .map(
                line ->
                    Tables.count(
                        Long.parseLong(CharMatcher.inRange('0', '9').retainFrom(line)) >> 10))
            .findAny()
            .orElse("unknown");
  }

  private static String seconds(Stopwatch watch) {
    return Tables.seconds(watch.elapsed().toNanos() / 1e9);
  }
}
