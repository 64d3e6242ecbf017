package dev.csp.engine.filter;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;

/** At least one of some distinct literals is true. Domain consistent. */
public final class Clause extends Filter {
  /** The two most recently seen not to be false come first, so most runs look no further. */
  private final int[] literals;

  public Clause(int[] literals) {
    super(Literals.variables(literals));
    this.literals = literals.clone();
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public Cost cost() {
    return Cost.CONSTANT;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int possible = 0;
    for (int i = 0; i < literals.length && possible < 2; i++) {
      int literal = literals[i];
      if (!Literals.isFalse(store, literal)) {
        literals[i] = literals[possible];
        literals[possible++] = literal;
        if (Literals.isTrue(store, literal)) {
          return true;
        }
      }
    }
    return possible == 2 || (possible == 1 && Literals.makeTrue(store, literals[0]));
  }
}
