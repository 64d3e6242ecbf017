package dev.csp.engine.compile;

import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.constraints.AllDifferentExcept;
import dev.csp.engine.filter.distinct.AllDifferentBounds;
import dev.csp.engine.filter.distinct.AllDifferentDomains;
import dev.csp.engine.filter.distinct.AllDifferentValues;
import dev.csp.engine.filter.distinct.HiddenSingles;
import dev.csp.engine.propagation.Clique;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import java.util.List;
import java.util.OptionalLong;

/** Compiles all-different to a clique of disequalities, with stronger filters behind it. */
final class AllDifferents {
  /** Beyond this, sorting at every node is too dear to do unasked. */
  private static final int MAX_TERMS_FOR_DEFAULT_BOUNDS = 1000;

  private AllDifferents() {}

  static void install(AllDifferent constraint, ModelCompiler network) {
    List<IntExpr> terms = constraint.terms();
    if (terms.size() < 2) {
      terms.forEach(network.flattener::requireDefined);
      return;
    }
    int[] variables = new int[terms.size()];
    long[] offsets = new long[terms.size()];
    for (int i = 0; i < variables.length; i++) {
      IntExpr term = terms.get(i);
      if (term instanceof IntVar variable) {
        variables[i] = variable.index();
        continue;
      }
      Linear linear = term.linear();
      if (linear.isShiftedVariable()) {
        variables[i] = ((IntVar) linear.term(0)).index();
        offsets[i] = linear.constant();
      } else {
        variables[i] = network.variableFor(term);
      }
    }
    network.add(new Clique(variables, offsets));
    addCountingRules(variables, offsets, network);
    Strength strength = constraint.strength().orElse(choose(variables, offsets, network));
    if (strength == Strength.BOUNDS) {
      network.add(new AllDifferentBounds(variables, offsets));
    } else if (strength == Strength.DOMAIN) {
      network.add(new AllDifferentDomains(variables, offsets, OptionalLong.empty()));
    }
  }

  static void install(AllDifferentExcept constraint, ModelCompiler network) {
    int[] variables = constraint.terms().stream().mapToInt(network::variableFor).toArray();
    long[] offsets = new long[variables.length];
    OptionalLong exempt = OptionalLong.of(constraint.exempt());
    network.add(new AllDifferentValues(variables, offsets, exempt));
    if (variables.length > 2) {
      network.add(new AllDifferentDomains(variables, offsets, exempt));
    }
  }

  /**
   * Wide ranges mostly shrink by their bounds, which disequalities never notice. Elsewhere, as on
   * words, permutations and a board's diagonals, the stronger filters seldom repay their cost.
   */
  private static Strength choose(int[] variables, long[] offsets, ModelCompiler network) {
    boolean wide = false;
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < variables.length; i++) {
      Domain domain = network.domain(variables[i]);
      if (offsets[i] != offsets[0] || !domain.isInterval()) {
        return Strength.VALUE;
      }
      wide |= !Store.fitsWord(domain);
      low = Math.min(low, domain.min());
      high = Math.max(high, domain.max());
    }
    boolean hasSpareValues = high - low >= variables.length;
    boolean suitableLength =
        variables.length > 2 && variables.length <= MAX_TERMS_FOR_DEFAULT_BOUNDS;
    return wide && hasSpareValues && suitableLength ? Strength.BOUNDS : Strength.VALUE;
  }

  private static void addCountingRules(int[] variables, long[] offsets, ModelCompiler network) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    boolean shifted = false;
    for (int i = 0; i < variables.length; i++) {
      Domain domain = network.domain(variables[i]);
      low = Math.min(low, domain.min() + offsets[i]);
      high = Math.max(high, domain.max() + offsets[i]);
      shifted |= offsets[i] != offsets[0];
    }
    long values = high - low + 1;
    long used = 0;
    if (values <= Long.SIZE) {
      for (int i = 0; i < variables.length; i++) {
        used |= Bits.of(network.domain(variables[i]), low - offsets[i]);
      }
      values = Long.bitCount(used);
    }
    if (values < variables.length) {
      network.addContradiction(variables);
    } else if (values == variables.length && !shifted && shareBase(variables, network)) {
      network.add(new HiddenSingles(variables));
    }
  }

  private static boolean shareBase(int[] variables, ModelCompiler network) {
    int base = Store.baseOf(network.domain(variables[0]));
    for (int x : variables) {
      Domain domain = network.domain(x);
      if (!Store.fitsWord(domain) || Store.baseOf(domain) != base) {
        return false;
      }
    }
    return true;
  }
}
