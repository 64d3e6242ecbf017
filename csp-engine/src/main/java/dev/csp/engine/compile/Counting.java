package dev.csp.engine.compile;

import dev.csp.constraints.AllDifferentExcept;
import dev.csp.constraints.Cardinality;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.Trial;

/** Compiles the constraints on how often values occur. */
final class Counting {
  private Counting() {}

  static void install(AllDifferentExcept constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Cardinality constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }
}
