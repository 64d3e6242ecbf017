package dev.csp.engine.compile;

import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Member;
import dev.csp.engine.filter.Reified;
import dev.csp.engine.store.Words;
import dev.csp.model.Domain;
import dev.csp.model.Membership;

/** Compiles "takes one of these values". */
final class Memberships {
  private Memberships() {}

  static void install(Membership membership, Network network) {
    int x = network.variableFor(membership.term());
    Domain values = membership.values();
    network.add(
        network.areWords(x)
            ? new AtRoot(store -> store.retain(x, Words.of(values, store.base(x))), x)
            : new Member(x, values));
  }

  static int literalOf(Membership membership, Network network) {
    int x = network.flattener.valueOf(membership.term());
    return network.booleans.and(
        network.flattener.definednessOf(membership.term()),
        literalOf(x, membership.values(), network));
  }

  /** Returns a literal that says that {@code x} is in {@code set}. There must be no guard. */
  static int literalOf(int x, Domain set, Network network) {
    Domain domain = network.domain(x);
    long shared = set.countBelow(domain.max() + 1L) - set.countBelow(domain.min());
    if (shared == 0 || shared > (long) domain.max() - domain.min()) {
      return network.booleans.constant(shared > 0);
    }
    int literal = network.newLiteral();
    network.add(new Reified(literal, new Member(x, set), new Member(x, set.complement())));
    return literal;
  }
}
