package dev.csp.lab.compare.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.lab.compare.rank.TotalScore;
import dev.csp.lab.compare.run.InstanceSurvey;
import dev.csp.lab.compare.run.RunLog;
import dev.csp.lab.compare.run.SolverConfiguration;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.Restarts;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BuilderCodeTest {
  private static String code(Solver.Builder solver) {
    RunLog log =
        new RunLog(
            new SolverConfiguration("row", solver.build(), SolverConfiguration.Kind.STRATEGY));
    return new BuilderCode(new InstanceSurvey(Set.of(), false), List.of())
        .of(new TotalScore(log, List.of()));
  }

  /** Calls the factory that {@code code} starts with, as Java would. */
  private static Object evaluate(String code) throws ReflectiveOperationException {
    Class<?> owner = code.startsWith("VariableOrders.") ? VariableOrders.class : ValueOrders.class;
    String name = code.substring(code.indexOf('.') + 1, code.indexOf('('));
    String rest = code.substring(code.indexOf('(') + 1);
    Class<?> part = owner == VariableOrders.class ? VariableOrder.class : ValueOrder.class;
    return rest.startsWith(")")
        ? owner.getMethod(name).invoke(null)
        : owner.getMethod(name, part).invoke(null, evaluate(rest));
  }

  @Test
  void everyBuiltInOrderIsWrittenAsTheCallThatMakesIt() throws ReflectiveOperationException {
    for (VariableOrder order : VariableOrders.all()) {
      String code = code(Solver.builder().variableOrder(order));
      assertThat(evaluate(code.substring(code.indexOf("VariableOrders."))))
          .hasToString(order.toString());
    }
    for (ValueOrder order : ValueOrders.all()) {
      String code = code(Solver.builder().valueOrder(order));
      assertThat(evaluate(code.substring(code.indexOf("ValueOrders."))))
          .hasToString(order.toString());
    }
  }

  @Test
  void everyPartIsWritten() {
    assertThat(code(Solver.builder())).isEqualTo("Solver solver = Solver.standard();");
    assertThat(
            code(
                Solver.builder()
                    .propagation(Propagation.FULL)
                    .branching(Branching.SPLIT)
                    .learning(true)
                    .restarts(Restarts.luby(7))))
        .isEqualTo(
            """
            Solver solver = Solver.builder()
                .propagation(Propagation.FULL)
                .branching(Branching.SPLIT)
                .learning(true)
                .restarts(Restarts.luby(7))
                .build();\
            """);
    assertThat(code(Solver.builder().restarts(Restarts.geometric(50, 1.1))))
        .contains("geometric(50, 1.1)");
    assertThat(code(Solver.builder().restarts(Restarts.never()))).contains("Restarts.never()");
  }

  @Test
  void partsOfYourOwnAreVariables() {
    VariableOrder namesake = VariableOrder.perSearch("input", state -> VariableOrders.degree());
    assertThat(
            code(
                Solver.builder()
                    .variableOrder(namesake)
                    .propagation(node -> true)
                    .restarts(Restarts.geometric(50, 1.2345))))
        .contains("(myVariableOrder)", "(myPropagation)", "(myRestarts)");
  }
}
