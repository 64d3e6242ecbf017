package dev.csp.benchmarks.differential;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One random model, put to Choco and to each of our solvers. */
final class DifferentialCheck {
  private static final String CHOCO = "Choco";
  private static final Duration SHRINKING = Duration.ofSeconds(5);

  enum Verdict {
    AGREED("All agreed"),
    TOO_HARD("Too hard for Choco, or for all of ours; those that finished agreed"),
    CHOCO_WRONG("Choco was wrong, or threw an exception"),
    OURS_WRONG("Ours was wrong, or threw an exception");

    final String description;

    Verdict(String description) {
      this.description = description;
    }
  }

  /** How each side is asked. It gives no findings if the model is too hard for it. */
  interface Asker extends Function<RandomModel, Optional<Findings>> {}

  private final RandomModel random;
  private final Asker choco;
  private final Map<String, Asker> ours;
  private final Map<String, Findings> findings = new LinkedHashMap<>();
  private final Map<String, String> faults = new LinkedHashMap<>();
  private int unfinished;

  DifferentialCheck(RandomModel random, Asker choco, Map<String, Asker> ours) {
    this.random = random;
    this.choco = choco;
    this.ours = ours;
    ask(CHOCO, choco);
    ours.forEach(this::ask);
    if (findings.values().stream().map(Findings::summary).distinct().count() > 1) {
      BruteForceOracle oracle = new BruteForceOracle(random, findings.values());
      findings.forEach(
          (side, claim) -> {
            if (!oracle.upholds(claim)) {
              faults.put(side, claim.summary() + "; the tests give " + oracle);
            }
          });
    }
  }

  static DifferentialCheck of(long seed) {
    Map<String, Asker> ours = new LinkedHashMap<>();
    OurFindings.solvers(seed)
        .forEach((name, solver) -> ours.put(name, random -> OurFindings.of(random, solver)));
    return new DifferentialCheck(RandomModel.of(seed), ChocoFindings::of, ours);
  }

  private void ask(String side, Asker asker) {
    try {
      asker
          .apply(random)
          .ifPresentOrElse(
              found -> findings.put(side, found), () -> unfinished += side.equals(CHOCO) ? 0 : 1);
    } catch (RuntimeException | Error thrown) {
      faults.put(
          side, Throwables.getStackTraceAsString(thrown).lines().limit(6).collect(joining("\n")));
    }
  }

  Verdict verdict() {
    if (!faults.isEmpty()) {
      return faults.keySet().equals(Set.of(CHOCO)) ? Verdict.CHOCO_WRONG : Verdict.OURS_WRONG;
    }
    return findings.containsKey(CHOCO) && findings.size() > 1 ? Verdict.AGREED : Verdict.TOO_HARD;
  }

  /** Returns how many of our solvers reached their limit, and so went unchecked. */
  int unfinished() {
    return unfinished;
  }

  /** Returns the most conflicts that the learning solver met in one search. */
  long conflicts() {
    Findings learner = findings.get(OurFindings.LEARNING);
    return learner == null ? 0 : learner.conflicts();
  }

  /** Returns the trial of a model with fewer rules and the same verdict. */
  DifferentialCheck shrunk() {
    Stopwatch watch = Stopwatch.createStarted();
    DifferentialCheck smallest = this;
    for (int step = Math.max(random.rules().size() / 4, 1); step > 0; step /= 2) {
      for (int to = smallest.random.rules().size();
          to > 0 && watch.elapsed().compareTo(SHRINKING) < 0;
          to -= step) {
        DifferentialCheck smaller =
            new DifferentialCheck(smallest.random.without(Math.max(to - step, 0), to), choco, ours);
        smallest = smaller.verdict() == verdict() ? smaller : smallest;
      }
    }
    return smallest;
  }

  @Override
  public String toString() {
    return faults.entrySet().stream()
            .map(fault -> fault.getKey() + ": " + fault.getValue() + "\n")
            .collect(joining())
        + random;
  }
}
