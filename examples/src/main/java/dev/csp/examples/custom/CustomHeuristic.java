package dev.csp.examples.custom;

import static dev.csp.constraints.Constraints.allDifferent;
import static java.util.Comparator.comparing;

import dev.csp.model.Assignment;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import dev.csp.search.Restarts;
import dev.csp.search.SearchState;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Solves Langford's problem with heuristics of its own: two each of 1 to n go in a row, with k
 * numbers between the two ks.
 *
 * <p>The default search is lucky at many small sizes, but needs thousands of decisions at others,
 * such as 28. These heuristics are steadier, and need fewer in all.
 */
public final class CustomHeuristic {
  /** Takes the variable with the fewest values for its part in recent failures. It learns. */
  static final class RecentTrouble implements VariableOrder {
    private static final double FADING = 0.95;

    private final double[] trouble;

    RecentTrouble(SearchState state) {
      trouble = new double[state.variables().size()];
    }

    @Override
    public void onFailure(SearchState state, List<IntVar> conflict) {
      Arrays.setAll(trouble, i -> trouble[i] * FADING);
      conflict.forEach(variable -> trouble[variable.index()]++);
    }

    @Override
    public IntVar select(SearchState state) {
      return Collections.min(
          state.unassigned(), comparing(x -> state.size(x) / (1 + trouble[x.index()])));
    }
  }

  /** Tries whichever remaining value is nearer an end of the row. It needs only a lambda. */
  static final ValueOrder OUTERMOST =
      (state, x) ->
          state.min(x) - x.domain().min() <= x.domain().max() - state.max(x)
              ? state.min(x)
              : state.max(x);

  private CustomHeuristic() {}

  public static Problem problem(int n) {
    Model model = new Model();
    List<IntVar> first = new ArrayList<>();
    List<IntExpr> places = new ArrayList<>();
    for (int k = 1; k <= n; k++) {
      IntVar place = model.intVar("first " + k, 0, 2 * n - k - 2);
      first.add(place);
      Collections.addAll(places, place, place.plus(k + 1));
    }
    model.add(allDifferent(places));

    return Problem.of(model)
        .withStrategy(
            Strategy.open()
                .withVariableOrder(VariableOrder.perSearch("recent-trouble", RecentTrouble::new))
                .withValueOrder(OUTERMOST)
                .withRestarts(Restarts.luby(100)))
        .withView(state -> row(first, state));
  }

  private static View row(List<IntVar> first, Assignment state) {
    String[] row = new String[2 * first.size()];
    Arrays.fill(row, "?");
    for (int k = 1; k <= first.size(); k++) {
      if (state.isAssigned(first.get(k - 1))) {
        int place = state.value(first.get(k - 1));
        row[place] = Integer.toString(k);
        row[place + k + 1] = row[place];
      }
    }
    return () -> String.join(" ", row);
  }
}
