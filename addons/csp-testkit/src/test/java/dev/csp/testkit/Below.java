package dev.csp.testkit;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import java.util.List;
import java.util.Optional;

/** {@code x < y} as its own right propagator. Tests break it by overriding one method. */
class Below implements Constraint, Propagator {
  final IntVar x;
  final IntVar y;

  Below(Given given) {
    this.x = given.intVar();
    this.y = given.intVar();
  }

  @Override
  public List<IntVar> scope() {
    return List.of(x, y);
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return values.value(x) < values.value(y);
  }

  @Override
  public Optional<Propagator> newPropagator() {
    return Optional.of(this);
  }

  @Override
  public void attach(Wiring wiring) {
    wiring.watch(x, Wiring.Event.MIN);
    wiring.watch(y, Wiring.Event.MAX);
  }

  @Override
  public boolean propagate(Domains domains) {
    return domains.atMost(x, domains.max(y) - 1L) && domains.atLeast(y, domains.min(x) + 1L);
  }

  @Override
  public String toString() {
    return x + " < " + y;
  }
}
