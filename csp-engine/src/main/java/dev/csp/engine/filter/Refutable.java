package dev.csp.engine.filter;

import dev.csp.engine.store.Store;

/** A filter that can also tell, without pruning, that its constraint can no longer hold. */
public abstract class Refutable extends Filter {
  protected Refutable(int... scope) {
    super(scope);
  }

  /** May miss a refutation, unless the whole scope is fixed. */
  public abstract boolean cannotHold(Store store);
}
