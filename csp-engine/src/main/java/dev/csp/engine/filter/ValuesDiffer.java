package dev.csp.engine.filter;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/** All-different at value strength, as a filter: for where a compiled clique cannot go. */
public final class ValuesDiffer extends Filter {
  private final long[] offsets;

  public ValuesDiffer(int[] variables, long[] offsets) {
    super(variables);
    this.offsets = offsets;
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public boolean propagate(Store store) {
    for (int i = 0; i < scope.length; i++) {
      if (store.isFixed(scope[i])) {
        long taken = store.min(scope[i]) + offsets[i];
        store.meter().spend(scope.length);
        for (int k = 0; k < scope.length; k++) {
          if (k != i && !store.remove(scope[k], taken - offsets[k])) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
