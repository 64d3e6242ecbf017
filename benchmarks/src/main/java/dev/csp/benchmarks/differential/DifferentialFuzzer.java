package dev.csp.benchmarks.differential;

import com.google.common.base.Stopwatch;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.csp.benchmarks.differential.DifferentialCheck.Verdict;
import dev.csp.benchmarks.match.Tables;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;

/** Tries one random model after another, prints each disagreement, and sums up. */
public final class DifferentialFuzzer {
  private static final int MANY_CONFLICTS = 100;

  private DifferentialFuzzer() {}

  /** Runs until either limit, and returns whether our answers were all right. */
  public static boolean run(long firstSeed, long models, Duration time, PrintStream out) {
    Stopwatch watch = Stopwatch.createStarted();
    Multiset<Verdict> verdicts = EnumMultiset.create(Verdict.class);
    Multiset<Verdict> hard = EnumMultiset.create(Verdict.class);
    int unfinished = 0;
    long seed = firstSeed;
    for (; seed - firstSeed < models && watch.elapsed().compareTo(time) < 0; seed++) {
      DifferentialCheck trial = DifferentialCheck.of(seed);
      Verdict verdict = trial.verdict();
      verdicts.add(verdict);
      hard.add(verdict, trial.conflicts() >= MANY_CONFLICTS ? 1 : 0);
      unfinished += trial.unfinished();
      if (verdict == Verdict.CHOCO_WRONG || verdict == Verdict.OURS_WRONG) {
        out.printf("%nSeed %s: %s.%n%n```%n%s%n```%n", seed, verdict.description, trial.shrunk());
      }
    }
    out.printf(
        "%n### Random models against Choco (`differential`), seeds %s to %s%n",
        firstSeed, seed - 1);
    Tables.header(
        out, List.of("Outcome", "Models", "With " + MANY_CONFLICTS + " conflicts or more"));
    for (Verdict verdict : Verdict.values()) {
      Tables.line(
          out,
          List.of(
              verdict.description,
              Tables.count(verdicts.count(verdict)),
              Tables.count(hard.count(verdict))));
    }
    out.printf(
        "%nConflicts are those of one search with learning. One of our solvers ran out of time on a model %s times.%n",
        Tables.count(unfinished));
    return !verdicts.contains(Verdict.OURS_WRONG);
  }
}
