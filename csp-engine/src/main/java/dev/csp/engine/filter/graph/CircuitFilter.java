package dev.csp.engine.filter.graph;

import dev.csp.engine.reason.Reason;

/** A filter on arcs that must make one tour. */
abstract class CircuitFilter extends ArcFilter {
  private final CircuitExplainer broken;

  CircuitFilter(Arcs arcs, boolean visitsAll) {
    super(arcs);
    this.broken = new CircuitExplainer(arcs, visitsAll);
  }

  @Override
  public final boolean explain(Reason reason) {
    return broken.explain(reason);
  }
}
