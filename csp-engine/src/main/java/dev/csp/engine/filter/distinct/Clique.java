package dev.csp.engine.filter.distinct;

import dev.csp.engine.filter.Filter;

/** Variables that all differ once each has had its offset added. One may appear twice. */
public final class Clique {
  public final int[] variables;
  public final long[] offsets;

  public Clique(int[] variables, long[] offsets) {
    this.variables = variables;
    this.offsets = offsets;
  }

  /** Returns the same constraint as a filter, which is slower but can be guarded. */
  public Filter asFilter() {
    return new AllDifferentValues(variables, offsets);
  }
}
