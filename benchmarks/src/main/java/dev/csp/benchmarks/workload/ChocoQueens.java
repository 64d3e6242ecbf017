package dev.csp.benchmarks.workload;

import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/** {@link PairwiseQueens} in Choco: the same model and order. Argument: n. */
public record ChocoQueens(List<String> arguments) implements Workload {
  @Override
  public long run() {
    int n = Integer.parseInt(arguments.get(0));
    Model model = new Model(SettingsBuilder.prod());
    IntVar[] queens = post(model, n);
    Solver solver = model.getSolver();
    solver.setSearch(Search.minDomLBSearch(queens));
    while (solver.solve()) {}
    return solver.getSolutionCount();
  }

  /** Posts the model, and returns the queens. */
  public static IntVar[] post(Model model, int n) {
    IntVar[] queens = model.intVarArray("queen", n, 1, n, false);
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        model.arithm(queens[i], "!=", queens[j]).post();
        model.arithm(queens[i], "!=", queens[j], "+", j - i).post();
        model.arithm(queens[i], "!=", queens[j], "-", j - i).post();
      }
    }
    return queens;
  }
}
