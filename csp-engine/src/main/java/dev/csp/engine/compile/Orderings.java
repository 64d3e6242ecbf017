package dev.csp.engine.compile;

import dev.csp.constraints.Lex;
import dev.csp.constraints.Precedence;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.Trial;

/** Compiles the constraints that break symmetry by ordering. */
final class Orderings {
  private Orderings() {}

  static void install(Lex constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }

  static void install(Precedence constraint, Network network) {
    network.add(new SupportSearch(new Trial(constraint, network.variables())));
  }
}
