package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.model.Expressions.sum;

import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.search.Branching;
import dev.csp.search.Strategy;
import dev.csp.solver.ValueOrders;

/** Arranges 1 to n² in a square whose rows, columns and two diagonals all have the same sum. */
public final class MagicSquare {
  private MagicSquare() {}

  public static Problem problem(int n) {
    int magic = n * (n * n + 1) / 2;

    Model model = new Model();
    Grid<IntVar> square = model.intGrid("cell", n, n, 1, n * n);
    model.add(allDifferent(square.cells()));
    model.add(forAll(square.lines(), line -> sum(line).eq(magic)));
    model.add(sum(square.diagonal()).eq(magic));
    model.add(sum(square.antiDiagonal()).eq(magic));

    return Problem.of(model)
        .withStrategy(
            Strategy.open().withValueOrder(ValueOrders.random()).withBranching(Branching.SPLIT))
        .withView(state -> GridView.of(square, state));
  }
}
