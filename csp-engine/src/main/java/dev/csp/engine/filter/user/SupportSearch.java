package dev.csp.engine.filter.user;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;

/**
 * Prunes for a constraint that has only a test, by looking for a passing tuple for each value. It
 * is domain consistent once few enough tuples remain, and does nothing until then.
 */
public final class SupportSearch extends Filter {
  private static final long MAX_TUPLES = 1 << 12;
  private static final long MAX_VALUES_OF_LAST_VARIABLE = 1 << 20;

  private final TupleTester trial;

  private final boolean idleWhenFlagged;

  public SupportSearch(TupleTester trial) {
    this(trial, false);
  }

  /** For a reified trial whose constraint has better filters for when its flag is 1. */
  public SupportSearch(TupleTester trial, boolean idleWhenFlagged) {
    super(trial.scope());
    this.trial = trial;
    this.idleWhenFlagged = idleWhenFlagged;
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  public boolean propagate(Store store) {
    if (idleWhenFlagged && store.min(scope[scope.length - 1]) == 1) {
      return true;
    }
    long tuples = 1;
    int open = 0;
    int lastOpen = -1;
    for (int position = 0; position < scope.length; position++) {
      long size = store.size(scope[position]);
      if (size > 1) {
        tuples *= size;
        lastOpen = position;
        if (tuples > (++open == 1 ? MAX_VALUES_OF_LAST_VARIABLE : MAX_TUPLES)) {
          return true;
        }
      }
    }
    trial.setToMinimums(store);
    if (open <= 1) {
      return open == 0 ? trial.passes(store) : trial.pruneFailing(store, lastOpen);
    }
    for (int position = 0; position <= lastOpen; position++) {
      if (!store.isFixed(scope[position]) && !pruneUnsupported(store, position)) {
        return false;
      }
    }
    return true;
  }

  /** A value goes only if it is in no passing tuple, so no other value relied on it. */
  @Override
  public boolean isIdempotent() {
    return true;
  }

  private boolean pruneUnsupported(Store store, int position) {
    int x = scope[position];
    for (int value = store.min(x); value <= store.max(x); value = store.next(x, value)) {
      if (!hasSupport(store, position, value) && !store.remove(x, value)) {
        return false;
      }
    }
    return true;
  }

  private boolean hasSupport(Store store, int pinned, int value) {
    trial.setToMinimums(store);
    trial.set(pinned, value);
    do {
      if (trial.passes(store)) {
        return true;
      }
    } while (advance(store, pinned));
    return false;
  }

  /** Steps to the next tuple like an odometer, and returns false after the last. */
  private boolean advance(Store store, int pinned) {
    for (int position = 0; position < scope.length; position++) {
      if (position != pinned) {
        int x = scope[position];
        if (trial.get(position) < store.max(x)) {
          trial.set(position, store.next(x, trial.get(position)));
          return true;
        }
        trial.set(position, store.min(x));
      }
    }
    return false;
  }
}
