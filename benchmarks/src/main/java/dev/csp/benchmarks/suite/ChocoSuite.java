package dev.csp.benchmarks.suite;

import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.ChocoSupport;
import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import dev.csp.benchmarks.suite.SuiteModel.Sized;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/** The suite in Choco. The setting is the level of all-different. */
public record ChocoSuite(String level) implements SolverAdapter {
  @Override
  public Attempt load(String source) {
    Sized sized = Sized.parse(source);
    return limit -> {
      Model model = ChocoSupport.model(SettingsBuilder.prod(), limit);
      IntVar[] variables = new ChocoModels(model, level).post(sized.model(), sized.n());
      Solver solver = model.getSolver();
      Bounds answer =
          sized.model() == SuiteModel.GOLOMB
              ? minimiseLast(solver, variables)
              : count(solver, variables);
      return new Outcome(answer, solver.getFailCount());
    };
  }

  private static Bounds count(Solver solver, IntVar[] variables) {
    solver.setSearch(Search.minDomLBSearch(variables));
    while (solver.solve()) {}
    return Bounds.ofCount(solver.getSolutionCount(), ChocoSupport.isExhausted(solver));
  }

  private static Bounds minimiseLast(Solver solver, IntVar[] variables) {
    IntVar last = variables[variables.length - 1];
    solver.getModel().setObjective(Model.MINIMIZE, last);
    solver.setSearch(Search.inputOrderLBSearch(variables));
    long best = Long.MAX_VALUE;
    while (solver.solve()) {
      best = last.getValue();
    }
    return Bounds.ofMinimum(best, ChocoSupport.isExhausted(solver));
  }
}
