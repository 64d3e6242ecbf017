package dev.csp.engine.filter.distinct;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.PendingPositions;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import java.util.OptionalLong;

/**
 * Raises all-different to domain strength, by Régin's method. It looks only at open variables, and
 * leaves removing the values of fixed ones to the disequalities.
 */
public final class AllDifferentDomains extends Filter {
  private final long[] offsets;
  private final OptionalLong exempt;
  private final PendingPositions open;

  @SuppressWarnings("NullAway.Init") // Set by attach.
  private Matching matching;

  /** Keeps the terms {@code variables[i] + offsets[i]} apart, but lets {@code exempt} repeat. */
  public AllDifferentDomains(int[] variables, long[] offsets, OptionalLong exempt) {
    super(variables);
    this.offsets = offsets;
    this.exempt = exempt;
    this.open = new PendingPositions(variables.length);
  }

  @Override
  public void attach(Store store) {
    open.attach(store);
    matching = Matching.of(store, scope, offsets, exempt);
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    int[] terms = open.positions();
    for (int k = open.count(store) - 1; k >= 0; k--) {
      if (store.isFixed(scope[terms[k]])) {
        open.drop(store, k);
      }
    }
    int count = open.count(store);
    // Two terms with two values each always have a way to differ.
    return count <= 2
        || (matching.match(store, terms, count) == 0 && matching.prune(store, terms, count));
  }

  @Override
  public boolean explain(Reason reason) {
    return new HallSetExplainer(reason, scope, offsets).explainByDomains(exempt);
  }
}
