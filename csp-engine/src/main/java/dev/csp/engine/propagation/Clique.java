package dev.csp.engine.propagation;

/** Variables that all differ once each has had its offset added. One may appear twice. */
public final class Clique {
  final int[] variables;
  final long[] offsets;

  public Clique(int[] variables, long[] offsets) {
    this.variables = variables;
    this.offsets = offsets;
  }
}
