package dev.csp.engine.filter;

import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/** An odd number of some literals are true. Domain consistent if their variables are distinct. */
public final class OddParity extends Filter {
  private final int[] literals;

  /** Where an open variable was last seen. Starting there spares a long scope its fixed part. */
  private int start;

  public OddParity(int[] literals) {
    super(Literals.variables(literals));
    this.literals = literals;
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    boolean odd = false;
    int open = -1;
    for (int step = 0, i = start; step < scope.length; step++, i = after(i)) {
      if (store.isFixed(scope[i])) {
        odd ^= Literals.isTrue(store, literals[i]);
      } else if (open >= 0) {
        start = i;
        return true;
      } else {
        open = i;
      }
    }
    return open < 0
        ? odd
        : Literals.makeTrue(store, odd ? Literals.not(literals[open]) : literals[open]);
  }

  @Override
  public boolean explain(Reason reason) {
    boolean odd = false;
    for (int i = 0; i < scope.length; i++) {
      if (!reason.isFixed(scope[i])) {
        return false;
      }
      odd ^= Literals.isTrue(reason, literals[i]);
      reason.citeDomain(scope[i]);
    }
    return !odd;
  }
}
