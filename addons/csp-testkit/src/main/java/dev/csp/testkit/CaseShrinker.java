package dev.csp.testkit;

import dev.csp.testkit.random.RandomChoices;
import java.util.Iterator;
import java.util.Optional;

/** Makes a failing case as small as it can while it still fails. */
final class CaseShrinker {
  private static final int MAX_ATTEMPTS = 5000;

  /** Each attempt at a case that does not end uses up a whole allowance of work. */
  private static final int ENDLESS_COST = 100;

  private CaseShrinker() {}

  static Fault shrink(CheckedConstraint subject, RandomChoices failing, Fault first) {
    Fault smallest = first;
    Iterator<RandomChoices> candidates = failing.simplifications().iterator();
    for (int attempts = 0; attempts < MAX_ATTEMPTS && candidates.hasNext(); attempts++) {
      RandomChoices candidate = candidates.next();
      Optional<Fault> fault = faultIn(subject, candidate);
      if (fault.isPresent()) {
        smallest = fault.get();
        candidates = candidate.simplifications().iterator();
      }
      attempts += smallest.kind == Fault.Kind.ENDLESS ? ENDLESS_COST : 0;
    }
    return smallest;
  }

  private static Optional<Fault> faultIn(CheckedConstraint subject, RandomChoices candidate) {
    try {
      return subject.faultIn(candidate);
    } catch (RuntimeException refusal) {
      // A recipe that cannot take the simpler arguments must not hide the fault already found.
      return Optional.empty();
    }
  }
}
