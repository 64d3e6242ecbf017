package dev.csp.benchmarks.differential;

import com.google.common.base.Stopwatch;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.csp.benchmarks.differential.Trial.Verdict;
import dev.csp.benchmarks.match.Tables;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;

/** Tries one random model after another, prints each disagreement, and sums up. */
public final class Campaign {
  private static final int MANY_CONFLICTS = 100;

  private Campaign() {}

  /** Runs until either limit, and returns whether our answers were all right. */
  public static boolean run(long firstSeed, long models, Duration time, PrintStream out) {
    Stopwatch watch = Stopwatch.createStarted();
    Multiset<Verdict> verdicts = EnumMultiset.create(Verdict.class);
    int hard = 0;
    int unfinished = 0;
    long seed = firstSeed;
    for (; seed - firstSeed < models && watch.elapsed().compareTo(time) < 0; seed++) {
      Trial trial = Trial.of(seed);
      Verdict verdict = trial.verdict();
      verdicts.add(verdict);
      hard += verdict == Verdict.AGREED && trial.conflicts() >= MANY_CONFLICTS ? 1 : 0;
      unfinished += trial.unfinished();
      if (verdict == Verdict.CHOCO_WRONG || verdict == Verdict.OURS_WRONG) {
        out.printf("%nSeed %s: %s.%n%n```%n%s%n```%n", seed, verdict.description, trial.shrunk());
      }
    }
    out.printf(
        "%n### Random models against Choco (`differential`), seeds %s to %s%n",
        firstSeed, seed - 1);
    Tables.header(out, List.of("Outcome", "Models"));
    for (Verdict verdict : Verdict.values()) {
      Tables.line(out, List.of(verdict.description, Tables.count(verdicts.count(verdict))));
    }
    out.printf(
        "%nOf those that agreed, %s took the learning solver %s conflicts or more. Our solvers reached their limit %s times.%n",
        Tables.count(hard), MANY_CONFLICTS, Tables.count(unfinished));
    return !verdicts.contains(Verdict.OURS_WRONG);
  }
}
