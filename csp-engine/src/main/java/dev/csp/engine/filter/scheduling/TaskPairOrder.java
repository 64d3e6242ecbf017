package dev.csp.engine.filter.scheduling;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/**
 * Two tasks of fixed, positive lengths do not overlap, and a 0/1 variable is 1 if the first comes
 * first. That is a far better thing to branch on and to learn about than a start time.
 */
public final class TaskPairOrder extends Filter {
  private static final long ZERO = 1;
  private static final long ONE = 2;

  private final int order;
  private final int first;
  private final int second;
  private final long firstLength;
  private final long secondLength;

  public TaskPairOrder(int order, int first, int firstLength, int second, int secondLength) {
    super(order, first, second);
    this.order = order;
    this.first = first;
    this.second = second;
    this.firstLength = firstLength;
    this.secondLength = secondLength;
  }

  @Override
  public Event wakesOn(int position) {
    return Event.BOUNDS;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    long possible = store.word(order);
    if (possible == (ZERO | ONE)) {
      possible =
          (store.min(first) + firstLength <= store.max(second) ? ONE : 0)
              | (store.min(second) + secondLength <= store.max(first) ? ZERO : 0);
      if (possible == (ZERO | ONE) || !store.retain(order, possible)) {
        return possible != 0;
      }
    }
    return possible == ONE
        ? precede(store, first, firstLength, second)
        : precede(store, second, secondLength, first);
  }

  private static boolean precede(Store store, int before, long length, int after) {
    return store.atLeast(after, store.min(before) + length)
        && store.atMost(before, store.max(after) - length);
  }

  @Override
  public boolean explain(Reason reason) {
    long possible = reason.word(order);
    reason.citeDomain(order);
    return ((possible & ONE) == 0 || explainLate(reason, first, firstLength, second))
        && ((possible & ZERO) == 0 || explainLate(reason, second, secondLength, first));
  }

  private static boolean explainLate(Reason reason, int before, long length, int after) {
    long earliest = reason.min(before);
    long latest = reason.max(after);
    long spare = earliest + length - latest - 1;
    if (spare < 0) {
      return false;
    }
    long spentOnBefore = before == reason.pivot() ? 0 : after == reason.pivot() ? spare : spare / 2;
    reason.citeAtLeast(before, earliest - spentOnBefore);
    reason.citeAtMost(after, latest + spare - spentOnBefore);
    return true;
  }
}
