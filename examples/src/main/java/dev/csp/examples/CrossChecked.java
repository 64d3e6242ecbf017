package dev.csp.examples;

import dev.csp.problem.Problem;
import java.util.Map;

/** A problem whose solutions are also counted by programs that use no solver. */
public interface CrossChecked extends Problem {
  /** Runs those programs, and returns the count of each by its name. */
  Map<String, Long> otherCounts();
}
