package dev.csp.engine.branch;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.csp.engine.limit.Meter;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.model.Operation;
import dev.csp.model.Operator;
import dev.csp.model.Relation;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Follows the sums, products and quotients that define a cost, to guess which way each variable
 * lowers it. The nearest definition decides. A wrong guess can only cost time.
 */
final class CostDirections {
  /** A term that should go up if {@code sign} is 1, or down if it is -1. */
  private record Wish(IntExpr term, int sign) {}

  private final ListMultimap<IntExpr, Linear> equations = ArrayListMultimap.create();
  private final Set<IntExpr> seen = Sets.newIdentityHashSet();
  private final Set<Linear> followed = Sets.newIdentityHashSet();
  private final Deque<Wish> wishes = new ArrayDeque<>();
  private final BitSet higher = new BitSet();

  private CostDirections() {}

  /** Returns the indexes of the variables that are better high. */
  static BitSet cheaperWhenHigher(IntExpr cost, List<Constraint> constraints, Meter meter) {
    CostDirections directions = new CostDirections();
    IntExpr total = cost.linear().size() == 1 ? cost.linear().term(0) : cost;
    for (Constraint constraint : constraints) {
      meter.spend(1);
      if (constraint instanceof Comparison equation && equation.relation() == Relation.EQ) {
        directions.note(equation.difference(), total);
      }
    }
    directions.wishForTerms(cost.linear(), -1);
    while (!directions.wishes.isEmpty()) {
      meter.spend(1);
      directions.follow(directions.wishes.remove());
    }
    return directions.higher;
  }

  /** An equation is taken to define the cost's own variable, and one that outweighs each other. */
  private void note(Linear zero, IntExpr total) {
    int widest = -1;
    double widestSpan = -1;
    for (int i = 0; i < zero.size(); i++) {
      IntExpr term = zero.term(i);
      if (zero.size() == 2 || term.equals(total)) {
        equations.put(term, zero);
      }
      double span =
          Math.abs((double) zero.coefficient(i)) * (double) (term.upperBound() - term.lowerBound());
      if (span >= widestSpan) {
        widest = span > widestSpan ? i : -1;
        widestSpan = span;
      }
    }
    if (widest >= 0) {
      equations.put(zero.term(widest), zero);
    }
  }

  private void follow(Wish wish) {
    if (wish.term instanceof IntVar x) {
      higher.set(x.index(), wish.sign > 0);
      for (Linear zero : equations.get(x)) {
        if (followed.add(zero)) {
          wishForTerms(zero, -wish.sign * signIn(zero, x));
          return;
        }
      }
    } else if (wish.term instanceof Operation operation
        && operation.operands().stream().allMatch(operand -> operand.lowerBound() >= 0)) {
      if (operation.operator() == Operator.TIMES) {
        operation.operands().forEach(factor -> wishForTerms(factor.linear(), wish.sign));
      } else if (operation.operator() == Operator.DIV) {
        wishForTerms(operation.operands().get(0).linear(), wish.sign);
      }
    }
  }

  private static int signIn(Linear sum, IntVar x) {
    int i = 0;
    while (!sum.term(i).equals(x)) {
      i++;
    }
    return Long.signum(sum.coefficient(i));
  }

  private void wishForTerms(Linear sum, int sign) {
    for (int i = 0; i < sum.size(); i++) {
      if (seen.add(sum.term(i))) {
        wishes.add(new Wish(sum.term(i), sign * Long.signum(sum.coefficient(i))));
      }
    }
  }
}
