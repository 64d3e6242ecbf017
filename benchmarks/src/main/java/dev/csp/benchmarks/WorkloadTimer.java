package dev.csp.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Stopwatch;
import com.google.common.math.Quantiles;
import dev.csp.benchmarks.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The child JVM: warms up one workload, times it, and prints the median. */
public final class WorkloadTimer {
  private static final Duration WARM_UP = Duration.ofSeconds(3);
  private static final Duration ENOUGH = Duration.ofSeconds(10);
  private static final int MAX_RUNS = 5;

  private WorkloadTimer() {}

  /** Takes a workload's class name, then the arguments for its constructor. */
  public static void main(String[] args) throws ReflectiveOperationException, IOException {
    Workload workload =
        Class.forName(args[0])
            .asSubclass(Workload.class)
            .getConstructor(List.class)
            .newInstance(List.of(args).subList(1, args.length));
    Stopwatch total = Stopwatch.createStarted();
    while (!workload.isTimedCold() && total.elapsed().compareTo(WARM_UP) < 0) {
      workload.warmUp();
    }
    total.reset().start();
    List<Double> seconds = new ArrayList<>();
    List<Long> answers = new ArrayList<>();
    do {
      long start = System.nanoTime();
      answers.add(workload.run());
      seconds.add((System.nanoTime() - start) / 1e9);
    } while (!workload.isTimedCold()
        && seconds.size() < MAX_RUNS
        && total.elapsed().compareTo(ENOUGH) < 0);
    checkState(answers.stream().distinct().count() == 1, "The runs disagree: %s", answers);
    System.out.println(
        new Timing(answers.get(0), Quantiles.median().compute(seconds), peakMegabytes()).toLine());
  }

  private static long peakMegabytes() throws IOException {
    Path status = Path.of("/proc/self/status");
    if (!Files.exists(status)) {
      return 0;
    }
    return Files.readAllLines(status).stream()
        .filter(line -> line.startsWith("VmHWM"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
        .sum();
  }
}
