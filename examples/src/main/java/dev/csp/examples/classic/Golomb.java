package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static java.util.stream.Collectors.joining;

import dev.csp.model.Assignment;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Strategy;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the shortest ruler on which no two pairs of marks are the same distance apart. */
public final class Golomb {
  private Golomb() {}

  public static Problem problem(int size) {
    Model model = new Model();
    // Far more room than the best ruler needs, so that a first one comes quickly.
    List<IntVar> marks = model.intVars("mark", size, 0, size * size * size / 4 + size);
    List<IntExpr> distances = new ArrayList<>();
    for (int right = 1; right < size; right++) {
      for (int left = 0; left < right; left++) {
        distances.add(marks.get(right).minus(marks.get(left)));
      }
    }
    IntVar length = marks.get(size - 1);
    model.add(marks.get(0).eq(0));
    model.add(strictlyIncreasing(marks));
    model.add(allDifferent(distances));
    model.add("not a mirror image", marks.get(1).le(length.minus(marks.get(size - 2))));

    return Problem.of(model)
        .withQuestion(Question.minimize(length))
        .withStrategy(Strategy.open().withVariableOrder(VariableOrders.input()))
        .withView(state -> () -> ruler(marks, state));
  }

  private static String ruler(List<IntVar> marks, Assignment state) {
    List<Integer> known = state.values(marks.stream().filter(state::isAssigned).toList());
    return IntStream.rangeClosed(0, known.isEmpty() ? 0 : Collections.max(known))
            .mapToObj(place -> known.contains(place) ? "|" : "-")
            .collect(joining())
        + "\n"
        + marks.stream().map(state::label).collect(joining(" "));
  }
}
