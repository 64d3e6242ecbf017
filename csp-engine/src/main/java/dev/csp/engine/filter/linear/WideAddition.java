package dev.csp.engine.filter.linear;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;

/** An {@link Addition} of any variables. Bounds consistent. */
public final class WideAddition extends Addition {
  public WideAddition(int sum, int first, int second, long offset) {
    super(sum, first, second, offset);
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
    while (true) {
      long sums = store.bounds(sum);
      long firsts = store.bounds(first);
      long seconds = store.bounds(second);
      long sumMin = Store.minOfBounds(sums) - offset;
      long sumMax = Store.maxOfBounds(sums) - offset;
      long firstMin = Store.minOfBounds(firsts);
      long firstMax = Store.maxOfBounds(firsts);
      long secondMin = Store.minOfBounds(seconds);
      long secondMax = Store.maxOfBounds(seconds);
      long roomToRise = sumMax - firstMin - secondMin;
      long roomToFall = firstMax + secondMax - sumMin;
      long widest = Math.max(sumMax - sumMin, Math.max(firstMax - firstMin, secondMax - secondMin));
      if (widest <= Math.min(roomToRise, roomToFall)) {
        return true;
      }
      store.meter().spend(1);
      if (!store.narrow(sum, firstMin + secondMin + offset, firstMax + secondMax + offset)
          || !store.narrow(first, sumMin - secondMax, sumMax - secondMin)
          || !store.narrow(second, sumMin - firstMax, sumMax - firstMin)) {
        return false;
      }
    }
  }
}
