package dev.csp.testkit;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import java.util.List;
import java.util.Optional;

/** A user's constraint with a right propagator: two variables differ by at least {@code gap}. */
record Apart(IntVar x, IntVar y, int gap) implements Constraint {
  @Override
  public List<IntVar> scope() {
    return List.of(x, y);
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return Math.abs((long) values.value(x) - values.value(y)) >= gap;
  }

  @Override
  public Optional<Propagator> newPropagator() {
    return Optional.of(domains -> keepAway(domains, x, y) && keepAway(domains, y, x));
  }

  private boolean keepAway(Domains domains, IntVar pruned, IntVar other) {
    long last = (long) domains.min(other) + gap - 1;
    for (long value = (long) domains.max(other) - gap + 1; value <= last; value++) {
      if (!domains.remove(pruned, value)) {
        return false;
      }
    }
    return true;
  }
}
