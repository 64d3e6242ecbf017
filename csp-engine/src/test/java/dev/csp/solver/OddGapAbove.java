package dev.csp.solver;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import java.util.List;
import java.util.Optional;

/** A user's constraint with a careless propagator: it ignores parity, and ignores failure. */
record OddGapAbove(IntVar high, IntVar low) implements Constraint {
  @Override
  public List<IntVar> scope() {
    return List.of(high, low);
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    long gap = (long) values.value(high) - values.value(low);
    return gap > 0 && gap % 2 == 1;
  }

  @Override
  public Optional<Propagator> newPropagator() {
    return Optional.of(
        domains -> {
          domains.atLeast(high, domains.min(low) + 1L);
          domains.atMost(low, domains.max(high) - 1L);
          return true;
        });
  }
}
