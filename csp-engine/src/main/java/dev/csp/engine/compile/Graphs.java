package dev.csp.engine.compile;

import dev.csp.constraints.Circuit;
import dev.csp.constraints.Connected;
import dev.csp.constraints.Inverse;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.Trial;

/** Compiles the constraints on permutations, tours and regions. */
final class Graphs {
  private Graphs() {}

  static void install(Inverse constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Circuit constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Connected constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }
}
