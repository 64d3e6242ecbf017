package dev.csp.examples.classic;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.inverse;

import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import dev.csp.search.Strategy;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Takes a knight once to every square of a board, and back to where it began. */
public final class KnightsTour {
  private KnightsTour() {}

  public static Problem problem(int n) {
    checkArgument(n % 2 == 0, "A knight changes colour at each move, so the size must be even");

    Model model = new Model();
    List<IntVar> next = new ArrayList<>();
    List<IntVar> previous = new ArrayList<>();
    for (int square = 0; square < n * n; square++) {
      Domain moves = moves(n, square);
      next.add(model.intVar("after " + square, moves));
      previous.add(model.intVar("before " + square, moves));
    }
    model.add(circuit(next));
    model.add(inverse(next, previous)); // lets the search see a square with few ways in

    return Problem.of(model)
        .withStrategy(Strategy.open().withVariableOrder(VariableOrders.mostConstrainedFirst()))
        .withView(state -> steps(next, n, state));
  }

  /** Returns the squares a knight's move away, numbered from 0 in reading order. */
  private static Domain moves(int n, int from) {
    return Domain.of(
        IntStream.range(0, n * n)
            .filter(to -> Math.abs((to / n - from / n) * (to % n - from % n)) == 2)
            .toArray());
  }

  /** Numbers the squares along the tour, as far as it is known. */
  private static View steps(List<IntVar> next, int n, Assignment state) {
    int[] step = new int[n * n];
    for (int at = 0, taken = 1; step[at] == 0; taken++) {
      step[at] = taken;
      at = state.isAssigned(next.get(at)) ? state.value(next.get(at)) : at;
    }
    return GridView.of(
        n, n, (row, column) -> step[row * n + column] > 0 ? step[row * n + column] : "?");
  }
}
