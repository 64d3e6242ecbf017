package dev.csp.engine.filter.distinct;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.PendingPositions;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/** All-different at value strength, as a filter: for where a compiled clique cannot go. */
public final class AllDifferentValues extends Filter {
  private final long[] offsets;
  private final OptionalLong exempt;
  private final PendingPositions unswept;

  public AllDifferentValues(int[] variables, long[] offsets) {
    this(variables, offsets, OptionalLong.empty());
  }

  /** Lets {@code exempt} repeat. */
  public AllDifferentValues(int[] variables, long[] offsets, OptionalLong exempt) {
    super(variables);
    this.offsets = offsets;
    this.exempt = exempt;
    this.unswept = new PendingPositions(variables.length);
  }

  @Override
  public void attach(Store store) {
    unswept.attach(store);
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public boolean propagate(Store store) {
    int[] positions = unswept.positions();
    for (int k = unswept.count(store) - 1; k >= 0; k--) {
      int i = positions[k];
      if (store.isFixed(scope[i])) {
        unswept.drop(store, k);
        long taken = store.min(scope[i]) + offsets[i];
        boolean mayRepeat = exempt.isPresent() && exempt.getAsLong() == taken;
        if (!mayRepeat && !removeFromUnswept(store, taken)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean removeFromUnswept(Store store, long taken) {
    int[] positions = unswept.positions();
    int count = unswept.count(store);
    store.meter().spend(count);
    for (int k = 0; k < count; k++) {
      if (!store.remove(scope[positions[k]], taken - offsets[positions[k]])) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean explain(Reason reason) {
    Map<Long, Integer> takenBy = new HashMap<>();
    for (int i = 0; i < scope.length; i++) {
      long value = reason.min(scope[i]) + offsets[i];
      if (reason.isFixed(scope[i]) && !exempt.equals(OptionalLong.of(value))) {
        Integer rival = takenBy.put(value, scope[i]);
        if (rival != null) {
          reason.citeDomain(rival);
          reason.citeDomain(scope[i]);
          return true;
        }
      }
    }
    return false;
  }
}
