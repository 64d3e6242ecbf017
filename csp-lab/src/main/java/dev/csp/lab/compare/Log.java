package dev.csp.lab.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs that one entrant has made so far, and what it threw. */
final class Log {
  record Failure(ProblemInstance instance, long seed, Throwable cause) {
    @Override
    public String toString() {
      return "threw " + cause + " on " + instance.name() + " with seed " + seed;
    }
  }

  private final Entrant entrant;
  private final Map<ProblemInstance, List<Run>> runs = new LinkedHashMap<>();
  private @Nullable Failure failure;

  Log(Entrant entrant) {
    this.entrant = entrant;
  }

  Entrant entrant() {
    return entrant;
  }

  void add(ProblemInstance instance, Run run) {
    runs.computeIfAbsent(instance, unused -> new ArrayList<>()).add(run);
  }

  List<Run> runsOn(ProblemInstance instance) {
    return runs.getOrDefault(instance, List.of());
  }

  Stream<Run> runs() {
    return runs.values().stream().flatMap(List::stream);
  }

  void spoil(Failure thrown) {
    failure = thrown;
  }

  Optional<Failure> failure() {
    return Optional.ofNullable(failure);
  }

  boolean canBeRanked() {
    return failure == null && !runs.isEmpty();
  }
}
