package dev.csp.engine.filter.user;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/** Runs a constraint's test once its scope is fixed, so that a weak propagator is still right. */
public final class TestWhenFixed extends Filter {
  private final TupleTester trial;

  /** Where an unfixed variable was last seen. It is only a hint, so it need not be undone. */
  private int lastOpen;

  public TestWhenFixed(TupleTester trial) {
    super(trial.scope());
    this.trial = trial;
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public boolean propagate(Store store) {
    for (int seen = 0; seen < scope.length; seen++) {
      if (!store.isFixed(scope[lastOpen])) {
        return true;
      }
      lastOpen = (lastOpen + 1) % scope.length;
    }
    trial.setToMinimums(store);
    return trial.passes(store);
  }
}
