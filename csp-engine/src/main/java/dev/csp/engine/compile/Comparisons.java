package dev.csp.engine.compile;

import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.LinearAtMost;
import dev.csp.engine.filter.LinearEqual;
import dev.csp.engine.filter.LinearNotEqual;
import dev.csp.engine.filter.ShiftedEqual;
import dev.csp.engine.propagation.Clique;
import dev.csp.model.Comparison;
import dev.csp.model.Relation;

/** Picks the cheapest filter that fits a comparison. */
final class Comparisons {
  private Comparisons() {}

  static void install(Comparison comparison, Network network) {
    install(WeightedSum.of(comparison.difference()), comparison.relation(), network);
  }

  /** Requires {@code sum} to stand in {@code relation} to zero. */
  static void install(WeightedSum sum, Relation relation, Network network) {
    if (sum.size() == 0) {
      if (!relation.holds(sum.constant, 0)) {
        network.addContradiction();
      }
      return;
    }
    switch (relation) {
      case EQ -> equalToZero(sum, network);
      case NE -> notZero(sum, network);
      case LE -> atMostZero(sum, network);
      case LT -> atMostZero(sum.plus(1), network);
      case GE -> atMostZero(sum.negate(), network);
      case GT -> atMostZero(sum.negate().plus(1), network);
    }
  }

  private static void equalToZero(WeightedSum original, Network network) {
    long factor = original.commonFactor();
    if (original.constant % factor != 0) {
      network.addContradiction(original.variables);
      return;
    }
    WeightedSum sum = original.divide(factor);
    if (sum.size() == 1) {
      restrict(sum, Relation.EQ, network);
    } else if (sum.isDifference()) {
      network.add(new ShiftedEqual(sum.variables[0], sum.variables[1], firstAtZero(sum)));
    } else {
      network.add(new LinearEqual(sum.variables, sum.weights, -sum.constant));
    }
  }

  private static void notZero(WeightedSum original, Network network) {
    long factor = original.commonFactor();
    if (original.constant % factor != 0) {
      return;
    }
    WeightedSum sum = original.divide(factor);
    if (sum.size() == 1) {
      restrict(sum, Relation.NE, network);
    } else if (sum.isDifference()) {
      network.add(new Clique(sum.variables, new long[] {0, firstAtZero(sum)}));
    } else {
      network.add(new LinearNotEqual(sum.variables, sum.weights, -sum.constant));
    }
  }

  private static void atMostZero(WeightedSum original, Network network) {
    WeightedSum sum = original.divide(original.commonFactor());
    if (sum.size() == 1) {
      restrict(sum, sum.weights[0] > 0 ? Relation.LE : Relation.GE, network);
    } else {
      network.add(new LinearAtMost(sum.variables, sum.weights, -sum.constant));
    }
  }

  private static void restrict(WeightedSum unary, Relation relation, Network network) {
    int x = unary.variables[0];
    long value = firstAtZero(unary);
    network.add(new AtRoot(store -> store.impose(x, relation, value), x));
  }

  /** Returns the value of the first variable, of weight 1 or -1, that cancels the constant. */
  private static long firstAtZero(WeightedSum sum) {
    return -sum.constant * sum.weights[0];
  }
}
