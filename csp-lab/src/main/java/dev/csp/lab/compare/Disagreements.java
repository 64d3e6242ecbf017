package dev.csp.lab.compare;

import dev.csp.lab.page.Units;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks every run's answer against every other's on the same instance. */
final class Disagreements {
  private Disagreements() {}

  /** Returns a sentence for each instance on which the answers cannot all be true. */
  static List<String> among(List<Log> logs, List<ProblemInstance> instances) {
    return instances.stream().flatMap(instance -> on(instance, logs).stream()).toList();
  }

  private static Optional<String> on(ProblemInstance instance, List<Log> logs) {
    Map<Finding, Set<String>> claims = new LinkedHashMap<>();
    for (Log log : logs) {
      for (Run run : log.runsOn(instance)) {
        claims
            .computeIfAbsent(run.finding(), unused -> new LinkedHashSet<>())
            .add(log.entrant().name());
      }
    }
    Set<String> said = new HashSet<>();
    List<String> sides = new ArrayList<>();
    claims.forEach(
        (finding, names) -> {
          if (claims.keySet().stream().anyMatch(finding::contradicts)) {
            String twist = said.add(finding.toString()) ? "" : ", with another solution,";
            sides.add("\"" + finding + "\"" + twist + " from " + Units.list(List.copyOf(names)));
          }
        });
    return sides.isEmpty()
        ? Optional.empty()
        : Optional.of("On " + instance.name() + ": " + String.join("; ", sides) + ".");
  }
}
