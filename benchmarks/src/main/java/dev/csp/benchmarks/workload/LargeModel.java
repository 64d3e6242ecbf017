package dev.csp.benchmarks.workload;

import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.model.Expressions.constant;

import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.solver.Solver;
import java.util.List;

/** Builds a large model and finds one solution. Arguments: {@code chain} or {@code sum}, and n. */
public record LargeModel(List<String> arguments) implements Workload {
  @Override
  public long run() {
    int n = Integer.parseInt(arguments.get(1));
    Model model = new Model();
    if (arguments.get(0).equals("chain")) {
      model.add(forAdjacent(model.intVars("x", n, 0, 2 * n), IntVar::lt));
    } else {
      IntExpr sum = constant(0);
      for (IntVar x : model.intVars("x", n, 0, 9)) {
        sum = sum.plus(x);
      }
      model.add(sum.eq(3L * n));
    }
    return Solver.standard().solve(model).statistics().solutions();
  }

  @Override
  public boolean isTimedCold() {
    return true;
  }
}
