package dev.csp.engine.filter.graph;

import dev.csp.engine.reason.Reason;

/** A filter on arcs that must make one tour. */
abstract class TourFilter extends ArcFilter {
  private final BrokenTour broken;

  TourFilter(Arcs arcs, boolean visitsAll) {
    super(arcs);
    this.broken = new BrokenTour(arcs, visitsAll);
  }

  @Override
  public final boolean explain(Reason reason) {
    return broken.explain(reason);
  }
}
