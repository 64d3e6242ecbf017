package dev.csp.engine.compile;

import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.filter.bool.Member;
import dev.csp.engine.filter.bool.Reified;
import dev.csp.engine.filter.bool.ReifiedAtom;
import dev.csp.engine.store.Bits;
import dev.csp.model.Domain;
import dev.csp.model.Membership;
import dev.csp.model.Relation;

/** Compiles "takes one of these values". */
final class Memberships {
  private Memberships() {}

  static void install(Membership membership, ModelCompiler network) {
    int x = network.variableFor(membership.term());
    Domain values = membership.values();
    network.add(
        network.areWords(x)
            ? new AtRoot(store -> store.retain(x, Bits.of(values, store.base(x))), x)
            : new Member(x, values));
  }

  static int literalOf(Membership membership, ModelCompiler network) {
    int x = network.flattener.valueOf(membership.term());
    return network.booleans.and(
        network.flattener.definednessOf(membership.term()),
        literalOf(x, membership.values(), network));
  }

  /** Returns a literal that says that {@code x} is in {@code set}. There must be no guard. */
  static int literalOf(int x, Domain set, ModelCompiler network) {
    Domain domain = network.domain(x);
    long shared = countWithin(set, domain.min(), domain.max());
    if (shared == 0 || shared > (long) domain.max() - domain.min()) {
      return network.booleans.constant(shared > 0);
    }
    int literal = network.newLiteral();
    bind(literal, x, set, network);
    return literal;
  }

  /** Makes {@code literal} say whether {@code x} is in {@code set}. There must be no guard. */
  static void bind(int literal, int x, Domain set, ModelCompiler network) {
    Domain others = set.complement();
    boolean bound =
        x != Literals.variable(literal)
            && (bindComparison(literal, x, set, network)
                || bindComparison(Literals.not(literal), x, others, network));
    if (!bound) {
      network.add(new Reified(literal, new Member(x, set), new Member(x, others)));
    }
  }

  /** Deals with a set that, within the bounds of {@code x}, is one value or all up to one. */
  private static boolean bindComparison(int literal, int x, Domain set, ModelCompiler network) {
    int min = network.domain(x).min();
    int max = network.domain(x).max();
    long shared = countWithin(set, min, max);
    if (shared == 0 || shared > (long) max - min) {
      return false;
    }
    int last = set.valueAt(set.countBelow(max + 1L) - 1);
    boolean isPrefix = shared == (long) last - min + 1;
    if (shared == 1 || isPrefix) {
      network.add(new ReifiedAtom(literal, x, shared == 1 ? Relation.EQ : Relation.LE, last));
    }
    return shared == 1 || isPrefix;
  }

  private static long countWithin(Domain set, int min, int max) {
    return set.countBelow(max + 1L) - set.countBelow(min);
  }
}
