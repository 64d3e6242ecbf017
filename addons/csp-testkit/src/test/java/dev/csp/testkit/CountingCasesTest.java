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
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.distinctValues;

import dev.csp.constraints.AllDifferent;
import dev.csp.model.IntExpr;
import java.util.List;

/** All-different, counting and ordering. */
class CountingCasesTest extends Cases {
  final ConstraintCheck allDifferent = check(g -> allDifferent(terms(g)));
  final ConstraintCheck allDifferentAtEachStrength =
      check(
          g ->
              allDifferent(terms(g))
                  .withStrength(g.oneOf(List.of(AllDifferent.Strength.values()))));
  final ConstraintCheck allDifferentExcept = check(g -> allDifferentExcept(terms(g), g.value()));
  final ConstraintCheck allEqual = check(g -> allEqual(terms(g)));
  final ConstraintCheck count = check(g -> count(terms(g), g.term()).eq(g.term(-1, 5)));
  final ConstraintCheck distinctValues = check(g -> distinctValues(terms(g)).eq(g.term(-1, 5)));
  final ConstraintCheck cardinality =
      check(g -> cardinality(terms(g), List.of(0, 1, 2), g.terms(3, 0, 3)));

  final ConstraintCheck increasing = check(g -> increasing(terms(g)));
  final ConstraintCheck strictlyIncreasing = check(g -> strictlyIncreasing(terms(g)));
  final ConstraintCheck lexLess = check(g -> lexLess(terms(g), terms(g)));
  final ConstraintCheck lexLessOrEqual = check(g -> lexLessOrEqual(terms(g), terms(g)));
  final ConstraintCheck precedence = check(g -> precedence(List.of(1, 0, 2), terms(g)));

  private static List<IntExpr> terms(Given g) {
    return g.terms(g.number(0, 5));
  }
}
