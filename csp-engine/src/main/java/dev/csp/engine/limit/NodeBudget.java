package dev.csp.engine.limit;

import dev.csp.search.Limit;
import java.util.concurrent.atomic.AtomicLong;

/** The decisions that all the searches of one run may still make. */
public final class NodeBudget {
  private final AtomicLong left;

  public NodeBudget(long decisions) {
    this.left = new AtomicLong(decisions);
  }

  /** Takes one decision, or throws if there is none left. */
  public void take() {
    if (left.getAndDecrement() <= 0) {
      throw new Stopped(Limit.NODES);
    }
  }
}
