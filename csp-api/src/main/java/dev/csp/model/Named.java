package dev.csp.model;

import java.util.List;
import java.util.Optional;

/** A constraint that prints as the name that the user gave it. */
record Named(String name, Constraint definition) implements Constraint {
  @Override
  public List<IntVar> scope() {
    return definition.scope();
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return definition.isSatisfiedBy(values);
  }

  @Override
  public boolean isBrokenBy(Assignment partial) {
    return definition.isBrokenBy(partial);
  }

  @Override
  public Optional<Propagator> newPropagator() {
    return definition.newPropagator();
  }

  @Override
  public String toString() {
    return name;
  }
}
