package dev.csp.testkit;

import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.disjoint;
import static dev.csp.constraints.Constraints.noOverlap;

import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;

/** Tasks and rectangles: a few of any shape, and more of fixed size in little room. */
class SchedulingCasesTest extends CostlyCases {
  final ConstraintCheck noOverlap = check(g -> noOverlap(g.list(g.number(0, 4), () -> task(g))));
  final ConstraintCheck cumulative =
      check(
          g -> {
            int count = g.number(0, 3);
            return cumulative(g.list(count, () -> task(g)), g.terms(count, -1, 3), g.term(-1, 4));
          });
  final ConstraintCheck rectangles =
      check(g -> disjoint(g.list(g.number(0, 3), () -> new Rectangle(task(g), task(g)))));

  final ConstraintCheck crowdedNoOverlap = check(g -> noOverlap(g.list(5, () -> rigid(g, 11))));
  final ConstraintCheck crowdedCumulative =
      check(g -> cumulative(g.list(5, () -> rigid(g, 6)), g.list(5, () -> g.number(1, 3)), 4));
  final ConstraintCheck crowdedRectangles =
      check(g -> disjoint(g.list(3, () -> new Rectangle(rigid(g, 3), rigid(g, 3)))));

  final ConstraintCheck hugeCumulative =
      check(
          g ->
              cumulative(
                  g.list(2, () -> new Task(g.intVar(), g.intVar())), g.intVars(2), g.intVar()));

  private static Task task(Given g) {
    return new Task(g.term(), g.term(-1, 3));
  }

  private static Task rigid(Given g, int latest) {
    return new Task(g.intVar(0, latest), g.number(1, 3));
  }
}
