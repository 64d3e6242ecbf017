package dev.csp.engine.compile;

import dev.csp.constraints.Regular;
import dev.csp.constraints.Table;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.Trial;

/** Compiles the constraints that list what is allowed. */
final class Tuples {
  private Tuples() {}

  static void install(Table constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Regular constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }
}
