package dev.csp.testkit;

import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds the domains at a fixpoint to the definition of a {@link Consistency}. */
final class ConsistencyCheck {
  /** A bound gets the benefit of the doubt if there are more tuples than this to try. */
  private static final int MAX_TUPLES = 5000;

  private ConsistencyCheck() {}

  static void check(
      Consistency claim, Case tried, List<Domain> domains, List<int[]> solutions, SearchLog log) {
    for (IntVar x : tried.variables) {
      for (int value : domains.get(x.index()).stream().toArray()) {
        boolean inSolution = solutions.stream().anyMatch(tuple -> tuple[x.index()] == value);
        if (!inSolution && !mayStay(claim, tried, domains, x, value)) {
          throw log.fault(
              Fault.Kind.WEAK,
              (claim + " strength would remove " + x + " = " + x.label(value))
                  + ("\n  it left     " + log.show(Optional.of(domains))));
        }
      }
    }
  }

  private static boolean mayStay(
      Consistency claim, Case tried, List<Domain> domains, IntVar x, int value) {
    Domain own = domains.get(x.index());
    List<Domain> pinned = new ArrayList<>(domains);
    pinned.set(x.index(), Domain.of(value));
    return switch (claim) {
      case VALUE -> !tried.constraint.isBrokenBy(new Fixed(pinned));
      case BOUNDS -> (value > own.min() && value < own.max()) || holdsWithinBounds(tried, pinned);
      case DOMAIN -> false;
    };
  }

  private static boolean holdsWithinBounds(Case tried, List<Domain> domains) {
    double tuples =
        domains.stream().mapToDouble(it -> 1.0 + it.max() - it.min()).reduce(1, (a, b) -> a * b);
    return tuples > MAX_TUPLES
        || TupleEnumerator.any(
            domains.stream()
                .map(it -> IntStream.rangeClosed(it.min(), it.max()).toArray())
                .toList(),
            tried::accepts);
  }

  /** The variables that have one value left. */
  private record Fixed(List<Domain> domains) implements Assignment {
    @Override
    public int value(IntVar variable) {
      return domains.get(variable.index()).min();
    }

    @Override
    public boolean isAssigned(IntVar variable) {
      return domains.get(variable.index()).size() == 1;
    }
  }
}
