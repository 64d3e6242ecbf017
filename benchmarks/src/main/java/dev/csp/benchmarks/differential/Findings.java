package dev.csp.benchmarks.differential;

import com.google.common.collect.Streams;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one solver says about a model.
 *
 * @param solutions those that it listed, up to {@link #MAX_SOLUTIONS}
 * @param count how many it counted, up to the same limit
 * @param first what it gave when asked for just one solution
 * @param best what it gave as the optimum
 */
record Findings(
    List<List<Integer>> solutions,
    long count,
    Optional<List<Integer>> first,
    Optional<List<Integer>> best,
    OptionalLong optimum,
    long conflicts) {
  /** A model with this many solutions is compared by its optimum, and by having this many. */
  static final int MAX_SOLUTIONS = 1_000;

  /** The part of the findings on which all solvers must agree. */
  record Summary(
      int listed,
      int different,
      long count,
      boolean solvable,
      OptionalLong optimum,
      Set<List<Integer>> all) {
    @Override
    public String toString() {
      return "%s listed (%s different), %s counted, solvable %s, optimum %s"
          .formatted(
              listed,
              different,
              count,
              solvable,
              optimum.isPresent() ? optimum.getAsLong() : "none");
    }
  }

  Summary summary() {
    Set<List<Integer>> different = new HashSet<>(solutions);
    return new Summary(
        solutions.size(),
        different.size(),
        count,
        first.isPresent(),
        optimum,
        solutions.size() < MAX_SOLUTIONS ? different : Set.of());
  }

  Stream<List<Integer>> witnesses() {
    return Streams.concat(solutions.stream(), first.stream(), best.stream());
  }
}
