package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.not;
import static dev.csp.constraints.Constraints.or;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.csp.model.Assignment;
import dev.csp.model.BoolVar;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import java.util.List;
import java.util.stream.IntStream;

/** Satisfies a formula in conjunctive normal form, where -3 means that variable 3 is false. */
public final class Sat {
  static final List<List<Integer>> CLAUSES =
      List.of(
          List.of(1, 2, -3),
          List.of(-1, 4),
          List.of(-2, -4, 5),
          List.of(3, -5, 6),
          List.of(-1, -6),
          List.of(2, 3, 4),
          List.of(-2, -3),
          List.of(1, -4, -6),
          List.of(5, 6));

  private Sat() {}

  public static Problem problem() {
    return problem(6, CLAUSES);
  }

  public static Problem problem(int variables, List<List<Integer>> clauses) {
    Model model = new Model();
    Keyed<Integer, BoolVar> x =
        model.boolVars(IntStream.rangeClosed(1, variables).boxed().toList());
    for (List<Integer> clause : clauses) {
      model.add(or(Lists.transform(clause, i -> i > 0 ? x.of(i) : not(x.of(-i)))));
    }
    return Problem.of(model)
        .withView(state -> View.lines(Lists.partition(x.all(), 20), line -> literals(line, state)));
  }

  private static String literals(List<BoolVar> variables, Assignment state) {
    return variables.stream()
        .filter(state::isAssigned)
        .map(variable -> (state.isTrue(variable) ? "" : "-") + variable)
        .collect(joining(" "));
  }
}
