package dev.csp.engine.compile;

import dev.csp.constraints.Cumulative;
import dev.csp.constraints.DisjointRectangles;
import dev.csp.constraints.NoOverlap;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.Trial;

/** Compiles the constraints on tasks and rectangles. */
final class Scheduling {
  private Scheduling() {}

  static void install(NoOverlap constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Cumulative constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(DisjointRectangles constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }
}
