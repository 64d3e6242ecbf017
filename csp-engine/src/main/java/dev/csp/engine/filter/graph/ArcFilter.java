package dev.csp.engine.filter.graph;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;

/** A filter on variables whose values name nodes. */
abstract class ArcFilter extends Filter {
  static final int NONE = -1;

  final Arcs arcs;
  final int nodeCount;

  ArcFilter(Arcs arcs) {
    super(arcs.variables);
    this.arcs = arcs;
    this.nodeCount = arcs.nodeCount;
  }

  @Override
  public void attach(Store store) {
    arcs.attach(store);
  }

  @Override
  public final boolean propagate(Store store) {
    return arcs.confine(store) && prune(store);
  }

  /** Prunes, now that every value names a node. */
  abstract boolean prune(Store store);
}
