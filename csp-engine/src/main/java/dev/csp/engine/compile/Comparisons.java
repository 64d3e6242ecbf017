package dev.csp.engine.compile;

import com.google.common.primitives.Longs;
import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Refutable;
import dev.csp.engine.filter.bool.Reified;
import dev.csp.engine.filter.linear.LinearAtMost;
import dev.csp.engine.filter.linear.LinearEqual;
import dev.csp.engine.filter.linear.LinearNotEqual;
import dev.csp.engine.filter.linear.LongLinear;
import dev.csp.engine.filter.linear.ShiftedEqual;
import dev.csp.engine.filter.linear.WideAddition;
import dev.csp.engine.filter.linear.WordAddition;
import dev.csp.engine.filter.linear.WordSum;
import dev.csp.engine.propagation.Clique;
import dev.csp.model.Comparison;
import dev.csp.model.Domain;
import dev.csp.model.Relation;

/** Picks the cheapest filter that fits a comparison. */
final class Comparisons {
  private Comparisons() {}

  static void install(Comparison comparison, ModelCompiler network) {
    if (network.isUnguarded() && Results.bindOperations(comparison, network)) {
      return;
    }
    network.flattener.requireDefined(comparison.left());
    network.flattener.requireDefined(comparison.right());
    install(network.flattener.sumOf(comparison.difference()), comparison.relation(), network);
  }

  /** Requires {@code original} to stand in {@code relation} to zero. */
  static void install(WeightedSum original, Relation relation, ModelCompiler network) {
    Normal normal = Normal.of(original, relation);
    WeightedSum sum = normal.sum();
    if (sum.size() == 0) {
      if (!normal.relation().holds(sum.constant, 0)) {
        network.addContradiction(original.variables);
      }
    } else if (sum.size() == 1) {
      int x = sum.variables[0];
      Relation bound = normal.unaryRelation();
      long value = firstAtZero(sum);
      network.add(new AtRoot(store -> store.impose(x, bound, value), x));
    } else if (normal.relation() == Relation.NE && sum.isDifference()) {
      network.add(new Clique(sum.variables, new long[] {0, firstAtZero(sum)}));
    } else {
      network.add(filterFor(normal, network));
    }
  }

  static int literalOf(Comparison comparison, ModelCompiler network) {
    Flattener flattener = network.flattener;
    Normal normal = Normal.of(flattener.sumOf(comparison.difference()), comparison.relation());
    return network.booleans.and(
        flattener.definednessOf(comparison.left()),
        flattener.definednessOf(comparison.right()),
        literalOf(normal, network));
  }

  private static int literalOf(Normal normal, ModelCompiler network) {
    WeightedSum sum = normal.sum();
    if (sum.size() == 0) {
      return network.booleans.constant(normal.relation().holds(sum.constant, 0));
    }
    if (sum.size() == 1) {
      return Memberships.literalOf(
          sum.variables[0], valuesThatAre(normal.unaryRelation(), firstAtZero(sum)), network);
    }
    int literal = network.newLiteral();
    reify(literal, normal, network);
    return literal;
  }

  /** Makes {@code literal} say whether {@code comparison} holds, unless that needs more. */
  static boolean bind(int literal, Comparison comparison, ModelCompiler network) {
    if (comparison.left().isPartial() || comparison.right().isPartial()) {
      return false;
    }
    Normal normal =
        Normal.of(network.flattener.sumOf(comparison.difference()), comparison.relation());
    WeightedSum sum = normal.sum();
    if (sum.size() == 1) {
      Memberships.bind(
          literal,
          sum.variables[0],
          valuesThatAre(normal.unaryRelation(), firstAtZero(sum)),
          network);
    } else if (sum.size() > 1) {
      reify(literal, normal, network);
    }
    return sum.size() > 0;
  }

  private static void reify(int literal, Normal normal, ModelCompiler network) {
    Normal opposite = Normal.of(normal.sum(), normal.relation().negate());
    network.add(new Reified(literal, filterFor(normal, network), filterFor(opposite, network)));
  }

  private static Domain valuesThatAre(Relation relation, long value) {
    if (relation == Relation.NE) {
      return valuesThatAre(Relation.EQ, value).complement();
    }
    long low = Math.max(Domain.MIN_VALUE, relation == Relation.LE ? Domain.MIN_VALUE : value);
    long high = Math.min(Domain.MAX_VALUE, relation == Relation.GE ? Domain.MAX_VALUE : value);
    return low > high ? Domain.of() : Domain.range((int) low, (int) high);
  }

  private static Refutable filterFor(Normal normal, ModelCompiler network) {
    WeightedSum sum = normal.sum();
    if (normal.relation() != Relation.NE && sum.size() >= LongLinear.FEWEST_TERMS) {
      return new LongLinear(network.boundsOf(sum), normal.relation() == Relation.EQ, -sum.constant);
    }
    if (normal.relation() == Relation.LE) {
      return new LinearAtMost(sum.variables, sum.weights, -sum.constant);
    }
    if (normal.relation() == Relation.NE) {
      return new LinearNotEqual(sum.variables, sum.weights, -sum.constant);
    }
    return sum.isDifference()
        ? new ShiftedEqual(sum.variables[0], sum.variables[1], firstAtZero(sum))
        : equation(sum, network);
  }

  private static Refutable equation(WeightedSum sum, ModelCompiler network) {
    int added = sum.countWeights(1);
    int subtracted = sum.countWeights(-1);
    if (added + subtracted < sum.size()) {
      return new LinearEqual(sum.variables, sum.weights, -sum.constant);
    }
    if (subtracted > added) {
      return equation(sum.negate(), network);
    }
    boolean words = network.areWords(sum.variables);
    if (added == 2 && subtracted == 1) {
      int at = Longs.indexOf(sum.weights, -1);
      int first = sum.variables[(at + 1) % 3];
      int second = sum.variables[(at + 2) % 3];
      return words
          ? new WordAddition(sum.variables[at], first, second, sum.constant)
          : new WideAddition(sum.variables[at], first, second, sum.constant);
    }
    return words && subtracted == 0
        ? new WordSum(sum.variables, -sum.constant)
        : new LinearEqual(sum.variables, sum.weights, -sum.constant);
  }

  /** Returns the value of the first variable, of weight 1 or -1, that cancels the constant. */
  private static long firstAtZero(WeightedSum sum) {
    return -sum.constant * sum.weights[0];
  }

  /** A sum in lowest terms that is equal to, not equal to, or at most zero. */
  private record Normal(WeightedSum sum, Relation relation) {
    static Normal of(WeightedSum sum, Relation relation) {
      return switch (relation) {
        case EQ, NE -> {
          long factor = sum.commonFactor();
          boolean canBeZero = sum.constant % factor == 0;
          yield new Normal(canBeZero ? sum.divide(factor) : WeightedSum.constant(1), relation);
        }
        case LE -> new Normal(sum.divide(sum.commonFactor()), relation);
        case LT -> of(sum.plus(1), Relation.LE);
        case GE -> of(sum.negate(), Relation.LE);
        case GT -> of(sum.negate().plus(1), Relation.LE);
      };
    }

    /** Returns how the only variable compares with the value that cancels the constant. */
    Relation unaryRelation() {
      return relation == Relation.LE && sum.weights[0] < 0 ? Relation.GE : relation;
    }
  }
}
