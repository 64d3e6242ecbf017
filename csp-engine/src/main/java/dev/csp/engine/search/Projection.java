package dev.csp.engine.search;

import dev.csp.engine.store.Unassigned;
import dev.csp.model.IntVar;
import java.util.List;

/**
 * The variables on which solutions must differ. They are assigned first, so the rest need only one
 * completion and nothing has to be remembered about earlier solutions.
 */
final class Projection {
  private final long[] members;

  Projection(List<IntVar> variables, int modelWords) {
    this.members = new long[modelWords];
    variables.forEach(x -> members[x.index() >> 6] |= 1L << x.index());
  }

  boolean contains(int x) {
    return x >> 6 < members.length && (members[x >> 6] & (1L << x)) != 0;
  }

  /** Offers heuristics only these variables, for as long as any is unassigned. */
  void focus(Unassigned unassigned) {
    unassigned.offerOnly(members);
    if (unassigned.firstOffered() == Unassigned.NONE) {
      unassigned.offerOnly(null);
    }
  }
}
