package dev.csp.testkit;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.and;
import static dev.csp.constraints.Constraints.atLeast;
import static dev.csp.constraints.Constraints.atMost;
import static dev.csp.constraints.Constraints.exactly;
import static dev.csp.constraints.Constraints.not;
import static dev.csp.constraints.Constraints.or;
import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.constraints.Constraints.xor;
import static dev.csp.testkit.Consistency.DOMAIN;

import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Expressions;
import dev.csp.model.Relation;
import java.util.List;

/** Booleans, connectives, and constraints that are only a test. */
class LogicCasesTest extends Cases {
  final ConstraintCheck literal = check(LogicCasesTest::literal).claiming(DOMAIN);
  final ConstraintCheck and = check(g -> and(literals(g))).claiming(DOMAIN);
  final ConstraintCheck or = check(g -> or(literals(g))).claiming(DOMAIN);
  final ConstraintCheck xor = check(g -> xor(literals(g))).claiming(DOMAIN);
  final ConstraintCheck implies = check(g -> literal(g).implies(literal(g))).claiming(DOMAIN);
  final ConstraintCheck iff = check(g -> literal(g).iff(literal(g))).claiming(DOMAIN);

  final ConstraintCheck atMost = check(g -> atMost(g.number(-1, 4), literals(g))).claiming(DOMAIN);
  final ConstraintCheck atLeast =
      check(g -> atLeast(g.number(-1, 4), literals(g))).claiming(DOMAIN);
  final ConstraintCheck exactly =
      check(g -> exactly(g.number(-1, 4), literals(g))).claiming(DOMAIN);

  final ConstraintCheck formula = check(g -> formula(g, 2)).withTries(200);
  final ConstraintCheck namedTruth = check(g -> literal(g).iff(formula(g, 1))).withTries(200);
  final ConstraintCheck truthOfAComparison =
      check(
          g ->
              literal(g)
                  .iff(
                      g.intVar()
                          .is(
                              g.oneOf(List.of(Relation.values())),
                              Expressions.constant(g.value()))));
  final ConstraintCheck sharedOperand =
      check(
          g -> {
            Constraint shared = formula(g, 1);
            return join(g, shared, join(g, formula(g, 0), shared));
          });

  final ConstraintCheck unaryLambda =
      check(g -> satisfying(g.intVar(), x -> x % 3 != 1)).claiming(DOMAIN);
  final ConstraintCheck binaryLambda =
      check(g -> satisfying(g.intVar(), g.intVar(), (x, y) -> (x ^ y) % 3 == 0)).claiming(DOMAIN);
  final ConstraintCheck lambdaOfAnyArity =
      check(
              g -> {
                var scope = g.intVars(g.number(0, 4));
                return satisfying(scope, it -> it.values(scope).hashCode() % 5 == 1);
              })
          .claiming(DOMAIN);

  private static Constraint literal(Given g) {
    BoolVar variable = g.boolVar();
    return g.oneOf(List.of(variable, not(variable)));
  }

  private static List<Constraint> literals(Given g) {
    return g.list(g.number(0, 5), () -> literal(g));
  }

  private static Constraint formula(Given g, int depth) {
    if (depth > 0 && g.number(0, 3) > 0) {
      return join(g, formula(g, depth - 1), formula(g, depth - 1));
    }
    return switch (g.number(0, 7)) {
      case 0 -> g.boolVar();
      case 1 -> g.term().eq(g.term());
      case 2 -> g.term().le(g.term());
      case 3 -> g.term().in(g.value(), g.value());
      case 4 -> allDifferent(g.terms(3));
      case 5 -> satisfying(g.intVar(), x -> x % 2 == 0);
      case 6 -> new Apart(g.intVar(), g.intVar(), 2);
      default -> g.oneOf(List.of(and(), or()));
    };
  }

  private static Constraint join(Given g, Constraint left, Constraint right) {
    return g.oneOf(
        List.of(
            left.and(right),
            left.or(right),
            left.xor(right),
            left.implies(right),
            left.iff(right),
            left.not().and(right).named("only the second"),
            left.asInt().lt(right.asInt())));
  }
}
