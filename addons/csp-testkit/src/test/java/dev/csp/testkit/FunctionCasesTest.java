package dev.csp.testkit;

import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.disjoint;
import static dev.csp.constraints.Constraints.noOverlap;
import static dev.csp.model.Expressions.element;
import static dev.csp.model.Expressions.ifThenElse;
import static dev.csp.model.Expressions.max;
import static dev.csp.model.Expressions.min;

import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.model.Grid;

/** Arithmetic, element and scheduling. */
class FunctionCasesTest extends Cases {
  final ConstraintCheck times = check(g -> g.term().times(g.term()).eq(g.term()));
  final ConstraintCheck div = check(g -> g.term().div(g.term()).eq(g.term()));
  final ConstraintCheck mod = check(g -> g.term().mod(g.term()).eq(g.term()));
  final ConstraintCheck pow = check(g -> g.term(-5, 5).pow(g.term(-2, 5)).eq(g.term()));
  final ConstraintCheck abs = check(g -> g.term().abs().eq(g.term()));
  final ConstraintCheck min = check(g -> min(g.terms(g.number(1, 4))).eq(g.term()));
  final ConstraintCheck max = check(g -> max(g.terms(g.number(1, 4))).eq(g.term()));
  final ConstraintCheck ifThenElse =
      check(g -> ifThenElse(g.bool(), g.term(), g.term()).eq(g.term()));
  final ConstraintCheck element =
      check(g -> element(g.terms(g.number(0, 4)), g.term(-1, 4)).eq(g.term()));
  final ConstraintCheck matrixElement =
      check(
          g ->
              element(Grid.of(2, 2, (row, column) -> g.term()), g.term(-1, 2), g.term(-1, 2))
                  .eq(g.term()));

  final ConstraintCheck noOverlap = check(g -> noOverlap(g.list(g.number(0, 4), () -> task(g))));
  final ConstraintCheck cumulative =
      check(
          g -> {
            int count = g.number(0, 3);
            return cumulative(g.list(count, () -> task(g)), g.terms(count, 0, 3), g.term(0, 4));
          });
  final ConstraintCheck rectangles =
      check(g -> disjoint(g.list(g.number(0, 3), () -> new Rectangle(task(g), task(g)))));

  private static Task task(Given g) {
    return new Task(g.term(), g.term(0, 3));
  }
}
