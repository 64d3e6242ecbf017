package dev.csp.engine.compile;

import dev.csp.model.Comparison;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.model.Operation;
import dev.csp.model.Relation;

/**
 * Uses a comparison that always holds to give its operations better result variables than their own
 * bounds would. That is what lets {@code x * y = z} prune when the product might not fit an int.
 */
final class Results {
  private Results() {}

  /** Returns true if that has installed the whole comparison. */
  static boolean bindOperations(Comparison comparison, ModelCompiler network) {
    if (comparison.relation() == Relation.EQ
        && (bindDirectly(comparison.left(), comparison.right(), network)
            || bindDirectly(comparison.right(), comparison.left(), network))) {
      return true;
    }
    Linear sum = comparison.difference();
    for (int i = 0; i < sum.size(); i++) {
      if (sum.term(i) instanceof Operation operation
          && !Flattener.fitsInt(operation.lowerBound(), operation.upperBound())
          && !network.flattener.knows(operation)
          && sum.coefficient(i) != 0) {
        bindNarrowed(operation, sum, i, comparison.relation(), network);
      }
    }
    return false;
  }

  private static boolean bindDirectly(IntExpr term, IntExpr result, ModelCompiler network) {
    if (term instanceof Operation operation
        && result instanceof IntVar variable
        && !network.flattener.knows(operation)) {
      network.flattener.bind(operation, variable.index());
      return true;
    }
    return false;
  }

  private static void bindNarrowed(
      Operation operation, Linear sum, int position, Relation relation, ModelCompiler network) {
    long restLow = sum.constant();
    long restHigh = sum.constant();
    for (int i = 0; i < sum.size(); i++) {
      long weight = i == position ? 0 : sum.coefficient(i);
      restLow += weight * (weight > 0 ? sum.term(i).lowerBound() : sum.term(i).upperBound());
      restHigh += weight * (weight > 0 ? sum.term(i).upperBound() : sum.term(i).lowerBound());
    }
    long weight = sum.coefficient(position);
    boolean atMostZero =
        relation == Relation.EQ || relation == Relation.LE || relation == Relation.LT;
    boolean atLeastZero =
        relation == Relation.EQ || relation == Relation.GE || relation == Relation.GT;
    long low = operation.lowerBound();
    long high = operation.upperBound();
    // Division truncates, which never passes a whole number that the exact quotient allows.
    if (weight > 0 ? atMostZero : atLeastZero) {
      high = Math.min(high, (weight > 0 ? -restLow : -restHigh) / weight);
    }
    if (weight > 0 ? atLeastZero : atMostZero) {
      low = Math.max(low, (weight > 0 ? -restHigh : -restLow) / weight);
    }
    if (low > high) {
      network.addContradiction();
    } else if (Flattener.fitsInt(low, high)) {
      // An operand may be too wide, and that must not leave a helper that nothing defines.
      network.flattener.requireDefined(operation);
      network.functions.operandsOf(operation);
      network.flattener.bind(operation, network.newHelper(Domain.range((int) low, (int) high)));
    }
  }
}
