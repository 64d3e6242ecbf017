package dev.csp.engine.filter;

import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A constraint that one pruning, before the search, settles for good. */
public final class AtRoot extends Filter {
  private final Predicate<Store> pruning;

  public AtRoot(Predicate<Store> pruning, int... scope) {
    super(scope);
    this.pruning = pruning;
  }

  @Override
  public @Nullable Event wakesOn(int position) {
    return null;
  }

  @Override
  public boolean propagate(Store store) {
    return pruning.test(store);
  }
}
