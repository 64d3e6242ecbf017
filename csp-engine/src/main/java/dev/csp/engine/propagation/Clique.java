package dev.csp.engine.propagation;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.distinct.AllDifferentValues;

/** Variables that all differ once each has had its offset added. One may appear twice. */
public final class Clique {
  final int[] variables;
  final long[] offsets;

  public Clique(int[] variables, long[] offsets) {
    this.variables = variables;
    this.offsets = offsets;
  }

  /** Returns the same constraint as a filter, which is slower but can be guarded. */
  public Filter asFilter() {
    return new AllDifferentValues(variables, offsets);
  }
}
