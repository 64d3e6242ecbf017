package dev.csp.benchmarks.workload;

import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.solver.Solver;
import dev.csp.solver.VariableOrders;
import java.util.List;

/** Counts queens on the shared search. Argument: n. */
public record PairwiseQueens(List<String> arguments) implements Workload {
  @Override
  public long run() {
    int n = Integer.parseInt(arguments.get(0));
    Model model = new Model();
    List<IntVar> queens = model.intVars("queen", n, 1, n);
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        for (int gap : new int[] {0, j - i, i - j}) {
          model.add(queens.get(i).ne(queens.get(j).plus(gap)));
        }
      }
    }
    Solver solver =
        Solver.builder().noPlugins().variableOrder(VariableOrders.mostConstrainedFirst()).build();
    return solver.count(model).value();
  }
}
