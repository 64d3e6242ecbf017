package dev.csp.engine.filter.bool;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;
import java.util.List;

/** At least one of some distinct literals is true. Domain consistent. */
public final class Clause extends Filter {
  private final int[] literals;

  /** Where a literal was last seen not to be false. Most runs look little further. */
  private int start;

  public Clause(int[] literals) {
    super(Literals.variables(literals));
    this.literals = literals;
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
    int open = -1;
    for (int step = 0, i = start; step < literals.length; step++, i = after(i)) {
      if (!Literals.isFalse(store, literals[i])) {
        if (open >= 0 || Literals.isTrue(store, literals[i])) {
          start = i;
          return true;
        }
        open = i;
      }
    }
    return open >= 0 && Literals.makeTrue(store, literals[open]);
  }

  @Override
  public boolean explain(Reason reason) {
    for (int literal : literals) {
      if (!Literals.isTrue(reason, Literals.not(literal))) {
        return false;
      }
      reason.citeDomain(Literals.variable(literal));
    }
    return true;
  }

  @Override
  public boolean isFewNogoods() {
    return true;
  }

  @Override
  public List<long[]> openNogoods(Store store) {
    long[] facts = new long[literals.length];
    int count = 0;
    for (int literal : literals) {
      if (Literals.isTrue(store, literal)) {
        return List.of();
      }
      if (!Literals.isFalse(store, literal)) {
        facts[count++] = Literals.falsity(literal);
      }
    }
    return List.of(Arrays.copyOf(facts, count));
  }
}
