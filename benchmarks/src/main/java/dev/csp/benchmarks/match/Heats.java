package dev.csp.benchmarks.match;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import dev.csp.benchmarks.match.Contestant.Attempt;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;

/** The child JVM: warms up one contestant on a family, then prints a score for each instance. */
public final class Heats {
  /** Sets a score apart from whatever a peer or a profiler prints. */
  static final String MARK = "score ";

  private static final Duration WARM_UP = Duration.ofSeconds(2);
  private static final int MAX_SLICES = 20;

  /** Quick instances are run again, while they fit their share of this, for a steadier median. */
  private static final double REPEAT_SECONDS = 2;

  private static final int MAX_LAPS = 5;

  private Heats() {}

  /** Takes a contestant's class, its setting, the limit, "cpu" or "wall", and the instances. */
  public static void main(String[] args) throws ReflectiveOperationException, IOException {
    Contestant contestant =
        Class.forName(args[0])
            .asSubclass(Contestant.class)
            .getConstructor(String.class)
            .newInstance(args[1]);
    Duration limit = Duration.parse(args[2]);
    LongSupplier clock =
        args[3].equals("cpu")
            ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
            : System::nanoTime;
    List<String> sources = List.of(args).subList(4, args.length);
    warmUp(contestant, sources);
    for (String source : sources) {
      Score score = median(contestant.load(source), limit, clock, REPEAT_SECONDS / sources.size());
      System.out.println(MARK + score.toLine());
    }
  }

  private static void warmUp(Contestant contestant, List<String> sources) throws IOException {
    Duration slice = WARM_UP.dividedBy(Math.min(sources.size(), MAX_SLICES));
    Stopwatch watch = Stopwatch.createStarted();
    for (String source : Iterables.cycle(sources)) {
      Duration left = WARM_UP.minus(watch.elapsed());
      if (left.toMillis() <= 0) {
        return;
      }
      lap(contestant.load(source), Collections.min(List.of(slice, left)), System::nanoTime);
    }
  }

  private static Score median(Attempt attempt, Duration limit, LongSupplier clock, double enough)
      throws IOException {
    System.gc();
    List<Score> laps = new ArrayList<>();
    do {
      laps.add(lap(attempt, limit, clock));
    } while (laps.size() < MAX_LAPS && laps.stream().mapToDouble(Score::seconds).sum() < enough);
    if (laps.stream().map(Score::answer).reduce(Bounds.UNKNOWN, Bounds::and).isEmpty()) {
      return new Score(Bounds.FAILED, 0, laps.get(0).seconds());
    }
    laps.sort(Comparator.comparingDouble(Score::seconds));
    return laps.get(laps.size() / 2);
  }

  private static Score lap(Attempt attempt, Duration limit, LongSupplier clock) throws IOException {
    long start = clock.getAsLong();
    Outcome outcome;
    try {
      outcome = attempt.run(limit);
    } catch (RuntimeException | Error fault) {
      // Choco throws plain Errors. The race is lost, but the other instances are worth timing.
      System.err.print(Throwables.getStackTraceAsString(fault));
      outcome = new Outcome(Bounds.FAILED, 0);
    }
    return new Score(outcome.answer(), outcome.failures(), (clock.getAsLong() - start) / 1e9);
  }
}
