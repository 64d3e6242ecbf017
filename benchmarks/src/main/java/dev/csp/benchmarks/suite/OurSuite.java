package dev.csp.benchmarks.suite;

import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import dev.csp.benchmarks.suite.SuiteModel.Sized;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Count;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;

/** The suite on the shared search, in the order that each model fixes. It has no settings. */
public record OurSuite(String setting) implements SolverAdapter {
  @Override
  public Attempt load(String source) {
    Sized sized = Sized.parse(source);
    return limit -> {
      Model model = build(sized.model(), sized.n());
      Solver.Builder solver = counter().timeLimit(limit);
      if (sized.model() == SuiteModel.GOLOMB) {
        IntVar length = model.variables().get(sized.n() - 1);
        return Outcome.ofMinimising(
            solver.variableOrder(VariableOrders.input()).build().minimize(model, length));
      }
      Count count = solver.build().count(model);
      return Outcome.of(Bounds.ofCount(count.value(), count.isComplete()), count);
    };
  }

  static Solver.Builder counter() {
    return Solver.builder()
        .noPlugins()
        .variableOrder(VariableOrders.mostConstrainedFirst())
        .valueOrder(ValueOrders.ascending());
  }

  static Model build(SuiteModel model, int n) {
    return switch (model) {
      case QUEENS -> SuiteModels.queens(n);
      case COSTAS -> SuiteModels.costas(n);
      case ALL_INTERVAL -> SuiteModels.allInterval(n);
      case LANGFORD -> SuiteModels.langford(n);
      case MAGIC_SQUARE -> SuiteModels.magicSquare(n);
      case GOLOMB -> SuiteModels.golomb(n);
      case KNIGHTS -> SuiteModels.knights(n);
      case MYCIELSKI -> SuiteModels.mycielski(n);
    };
  }
}
