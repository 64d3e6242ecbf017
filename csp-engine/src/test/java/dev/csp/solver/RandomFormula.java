package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.lexLess;
import static dev.csp.constraints.Constraints.satisfying;

import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.Grid;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Random nested constraints and expressions, with shared and undefined parts, on a few variables.
 */
final class RandomFormula {
  final Model model = new Model();
  private final Random random;
  private final List<IntVar> variables = new ArrayList<>();
  private final BoolVar flag = model.boolVar("b");
  private final List<IntExpr> earlier = new ArrayList<>();

  RandomFormula(long seed) {
    random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      int far = random.nextInt(6) == 0 ? 70 : random.nextInt(4);
      variables.add(model.intVar("x" + i, Domain.of(small(), small(), small(), far)));
    }
    for (int i = random.nextInt(2); i >= 0; i--) {
      model.add(constraint(3));
    }
  }

  private int small() {
    return random.nextInt(7) - 3;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private List<IntExpr> terms(int count, int depth) {
    return Stream.generate(() -> expression(depth)).limit(count).toList();
  }

  IntExpr expression(int depth) {
    if (depth <= 0 || random.nextInt(4) == 0) {
      return random.nextInt(5) == 0 ? Expressions.constant(small()) : pick(variables);
    }
    if (!earlier.isEmpty() && random.nextInt(5) == 0) {
      return pick(earlier);
    }
    IntExpr made = operation(expression(depth - 1), expression(depth - 1), depth - 1);
    if (Math.max(-made.lowerBound(), made.upperBound()) > 1_000_000) {
      return pick(variables);
    }
    earlier.add(made);
    return made;
  }

  private IntExpr operation(IntExpr a, IntExpr b, int depth) {
    return switch (random.nextInt(14)) {
      case 0 -> a.plus(b);
      case 1 -> a.times(small()).minus(b);
      case 2 -> a.times(b);
      case 3 -> a.div(b);
      case 4 -> a.mod(b);
      case 5 -> a.pow(b.mod(3));
      case 6 -> a.abs();
      case 7 -> Expressions.min(a, b);
      case 8 -> Expressions.max(a, b);
      case 9 -> Expressions.ifThenElse(constraint(depth), a, b);
      case 10 -> Expressions.element(terms(random.nextInt(4), depth), a);
      case 11 -> Expressions.element(Grid.of(2, 2, (row, column) -> expression(0)), a, b);
      case 12 -> Expressions.count(terms(random.nextInt(3), depth), a);
      default -> Expressions.distinctValues(terms(random.nextInt(4), depth));
    };
  }

  private Constraint constraint(int depth) {
    int inner = depth - 1;
    return switch (random.nextInt(depth <= 0 ? 5 : 16)) {
      case 0 -> flag;
      case 1 -> expression(depth).in(small(), small(), 70);
      case 2 -> pick(variables).eq(expression(depth));
      case 5 -> constraint(inner).not();
      case 6 -> constraint(inner).and(constraint(inner));
      case 7 -> constraint(inner).or(constraint(inner));
      case 8 -> constraint(inner).xor(constraint(inner));
      case 9 -> constraint(inner).implies(constraint(inner));
      case 10 -> constraint(inner).iff(constraint(inner));
      case 11 -> allDifferent(terms(random.nextInt(4), inner));
      case 12 -> lexLess(terms(random.nextInt(3), inner), terms(2, inner));
      case 13 -> new OddGapAbove(pick(variables), pick(variables));
      case 14 -> satisfying(pick(variables), pick(variables), (a, b) -> (a ^ b) % 3 != 0);
      default -> expression(depth).is(pick(List.of(Relation.values())), expression(inner));
    };
  }
}
