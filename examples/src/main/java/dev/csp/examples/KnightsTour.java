package dev.csp.examples;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.constraints.Constraints.circuit;

import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import java.util.List;
import java.util.stream.IntStream;

/** Takes a knight once to every square of a board, and back to where it began. */
final class KnightsTour {
  private KnightsTour() {}

  static Problem problem(int n) {
    checkArgument(n % 2 == 0, "A knight changes colour at each move, so the size must be even");

    Model model = new Model();
    Grid<IntVar> next =
        Grid.of(n, n, (row, column) -> model.intVar("after " + (row * n + column), moves(n, row, column)));
    model.add(circuit(next.cells()));

    return Problem.of(model).withView(state -> steps(next.cells(), n, state));
  }

  /** Returns the squares a knight's move away, numbered from 0 in reading order. */
  private static Domain moves(int n, int row, int column) {
    return Domain.of(
        IntStream.range(0, n * n)
            .filter(to -> Math.abs((to / n - row) * (to % n - column)) == 2)
            .toArray());
  }

  /** Numbers the squares along the tour, as far as it is known. */
  private static View steps(List<IntVar> next, int n, Assignment state) {
    int[] step = new int[n * n];
    for (int at = 0, taken = 1; step[at] == 0; taken++) {
      step[at] = taken;
      at = state.isAssigned(next.get(at)) ? state.value(next.get(at)) : at;
    }
    return GridView.of(n, n, (row, column) -> step[row * n + column] > 0 ? step[row * n + column] : "?");
  }
}
