package dev.csp.testkit;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allDifferentExcept;
import static dev.csp.constraints.Constraints.allEqual;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.increasing;
import static dev.csp.constraints.Constraints.lexLess;
import static dev.csp.constraints.Constraints.lexLessOrEqual;
import static dev.csp.constraints.Constraints.precedence;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static dev.csp.model.Expressions.constant;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.distinctValues;
import static dev.csp.testkit.Consistency.BOUNDS;
import static dev.csp.testkit.Consistency.DOMAIN;
import static dev.csp.testkit.Consistency.VALUE;

import dev.csp.constraints.AllDifferent;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import java.util.List;
import java.util.stream.IntStream;

/** All-different, counting and ordering. */
class CountingCasesTest extends CostlyCases {
  final ConstraintCheck allDifferent = check(g -> allDifferent(terms(g))).claiming(VALUE);
  final ConstraintCheck allDifferentByValue =
      check(g -> shifted(g, AllDifferent.Strength.VALUE)).claiming(VALUE);
  final ConstraintCheck allDifferentByBounds =
      check(g -> shifted(g, AllDifferent.Strength.BOUNDS)).claiming(VALUE, BOUNDS);
  final ConstraintCheck allDifferentByDomain =
      check(g -> shifted(g, AllDifferent.Strength.DOMAIN)).claiming(DOMAIN);
  final ConstraintCheck allDifferentExcept =
      check(g -> allDifferentExcept(terms(g), g.value())).claiming(DOMAIN);
  final ConstraintCheck allEqual = check(g -> allEqual(terms(g))).claiming(BOUNDS);
  final ConstraintCheck allEqualOnFewValues = check(g -> allEqual(smallTerms(g))).claiming(DOMAIN);

  final ConstraintCheck countOfConstant =
      check(g -> count(terms(g), g.value()).eq(g.intVar(-1, 5))).claiming(DOMAIN);
  final ConstraintCheck countOfTerm = check(g -> count(terms(g), g.term()).eq(g.term(-1, 5)));
  final ConstraintCheck distinctValues =
      check(g -> distinctValues(terms(g)).eq(g.term(-1, 5))).notMonotone();
  final ConstraintCheck enoughDistinctValues =
      check(g -> distinctValues(terms(g)).ge(g.number(0, 5))).claiming(DOMAIN).notMonotone();

  final ConstraintCheck cardinality = check(g -> occurrences(g, terms(g), g.terms(3, -1, 3)));
  final ConstraintCheck cardinalityOfConstants =
      check(g -> occurrences(g, smallTerms(g), g.list(2, () -> constant(g.number(0, 2)))))
          .claiming(DOMAIN);
  final ConstraintCheck cardinalityOfManyValues =
      check(CountingCasesTest::manyValues).withTries(30);

  final ConstraintCheck increasing = check(g -> increasing(terms(g))).claiming(DOMAIN);
  final ConstraintCheck strictlyIncreasing =
      check(g -> strictlyIncreasing(terms(g))).claiming(DOMAIN);
  final ConstraintCheck lexLess = check(g -> lexLess(word(g), word(g))).claiming(DOMAIN);
  final ConstraintCheck lexLessOrEqual =
      check(g -> lexLessOrEqual(word(g), word(g))).claiming(DOMAIN);
  final ConstraintCheck precedence = check(g -> precedence(chain(g), terms(g))).claiming(DOMAIN);

  private static List<IntExpr> terms(Given g) {
    return g.terms(g.number(0, 5));
  }

  private static List<IntExpr> smallTerms(Given g) {
    return g.terms(g.number(0, 5), -100, 100);
  }

  private static List<IntExpr> word(Given g) {
    return g.terms(g.number(0, 3));
  }

  private static List<Integer> chain(Given g) {
    return g.list(g.number(0, 5), g::value).stream().distinct().toList();
  }

  private static Constraint shifted(Given g, AllDifferent.Strength strength) {
    return allDifferent(g.list(g.number(0, 5), () -> g.term().plus(g.oneOf(List.of(0, 0, 1, -2)))))
        .withStrength(strength);
  }

  private static Constraint occurrences(Given g, List<IntExpr> items, List<IntExpr> counts) {
    return cardinality(items, g.list(counts.size(), g::value), counts);
  }

  /** Lists too many values for the flow, most of which must not occur. */
  private static Constraint manyValues(Given g) {
    List<Integer> values = IntStream.range(0, 70).boxed().toList();
    List<IntExpr> counts = values.stream().map(v -> v < 3 ? g.term(0, 3) : constant(0)).toList();
    return cardinality(g.terms(g.number(0, 4), -1, 4), values, counts);
  }
}
