package dev.csp.flatzinc;

import static dev.csp.flatzinc.FlatZincSolver.Flag.ALL_SOLUTIONS;
import static dev.csp.flatzinc.FlatZincSolver.Flag.FREE_SEARCH;
import static dev.csp.flatzinc.FlatZincSolver.Flag.INTERMEDIATE;
import static dev.csp.flatzinc.FlatZincSolver.Flag.STATISTICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Atom;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Cancellation;
import dev.csp.search.SearchListener;
import dev.csp.search.Strategy;
import dev.csp.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlatZincSolverTest {
  private static final String COMPLETE = "==========";
  private static final String PAIR =
      "var 1..3: x :: output_var; var 1..3: y :: output_var; constraint int_lt(x, y);";
  private static final String CLIMB =
      PAIR + "solve :: int_search([x, y], input_order, indomain_min, complete) maximize y;";

  @Test
  void aConstantObjectiveIsProvedByOneSolution() {
    SolverOutput printed =
        SolverOutput.by("int: k = 9;" + PAIR + "solve maximize k;", ALL_SOLUTIONS, STATISTICS);
    assertThat(printed.solutions())
        .hasSize(1)
        .isSubsetOf("x = 1;y = 2;", "x = 1;y = 3;", "x = 2;y = 3;");
    assertThat(printed.status())
        .startsWith(COMPLETE)
        .contains("%%%mzn-stat: objective=9\n")
        .endsWith("%%%mzn-stat-end");
  }

  @Test
  void oneSolutionIsNoProofThatThereAreNoMore() {
    SolverOutput printed = SolverOutput.by(PAIR + "solve satisfy;");
    assertThat(printed.solutions()).hasSize(1);
    assertThat(printed.status()).isEmpty();
  }

  @Test
  void solutionsDifferInWhatIsPrinted() {
    assertThat(
            SolverOutput.by(PAIR + "var 1..9: hidden; solve satisfy;", ALL_SOLUTIONS).solutions())
        .hasSize(3);
  }

  @Test
  void onlyTheBestIsPrintedUnlessAllAreAskedFor() {
    assertThat(SolverOutput.by(CLIMB).solutions()).containsExactly("x = 1;y = 3;");
    assertThat(SolverOutput.by(CLIMB, INTERMEDIATE).solutions())
        .containsExactly("x = 1;y = 2;", "x = 1;y = 3;");
  }

  @Test
  void aStoppedSearchPrintsItsBestAndClaimsNothing() {
    Cancellation cancellation = new Cancellation();
    Solver stopping = SolverOutput.SOLVER.toBuilder().cancellation(cancellation).build();
    String many =
        "var 0..1000000: x :: output_var; solve :: int_search([x], input_order, indomain_min) maximize x;";
    SolverOutput stopped =
        SolverOutput.by(
            stopping.toBuilder().onSolution(found -> cancellation.cancel()).build(), many);
    assertThat(stopped.solutions()).hasSize(1);
    assertThat(stopped.status()).isEmpty();
    assertThat(SolverOutput.by(stopping, many).text()).isEqualTo("=====UNKNOWN=====\n");
  }

  @ParameterizedTest
  @CsvSource({
    "indomain, 1 2 3 8 9",
    "indomain_min, 1 2 3 8 9",
    "indomain_max, 9 8 3 2 1",
    "indomain_median, 3 2 8 1 9",
    "indomain_middle, 3 2 8 1 9",
    "indomain_split, 1 2 3 8 9",
    "indomain_reverse_split, 9 8 3 2 1",
    "indomain_interval, 1 2 3 8 9",
    "outdomain_min, 9 8 3 2 1",
    "outdomain_max, 1 2 3 8 9"
  })
  void valuesComeInTheOrderAskedFor(String choice, String values) {
    String file =
        "var {1, 2, 3, 8, 9}: x :: output_var; solve :: int_search([x], input_order, "
            + choice
            + ", complete) satisfy;";
    assertThat(
            String.join(" ", SolverOutput.by(file, ALL_SOLUTIONS).solutions())
                .replaceAll("x = |;", ""))
        .isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "input_order, indomain_min, a = 3",
    "first_fail, indomain_max, b = 5",
    "anti_first_fail, indomain_split, c <= 5",
    "smallest, indomain_reverse_split, d >= 3",
    "largest, indomain_min, e = 3",
    "max_regret, indomain_min, f = 2",
    "occurrence, indomain_min, g = 3",
    "most_constrained, indomain_min, b = 4",
    "dom_w_deg, indomain_min, g = 3"
  })
  void theFirstDecisionIsTheOneAskedFor(String variables, String values, String decision) {
    String file =
        """
        var 3..5: a; var 4..5: b; var 2..8: c; var 1..4: d; var {3, 4, 20}: e; var {2, 6, 7}: f; var 3..5: g;
        constraint int_ne(g, a); constraint int_ne(g, c); constraint int_ne(g, d);
        solve :: int_search([a, b, c, d, e, f, g], %s, %s, complete) satisfy;
        """;
    assertThat(decisions(file.formatted(variables, values))).first().isEqualTo(decision);
  }

  @Test
  void phasesRunInTurnWithTheirOwnValues() {
    String file =
        """
        var 1..3: x; var bool: b; var 1..3: y;
        solve :: seq_search([int_search([y], input_order, indomain_max), bool_search([b], input_order, indomain_min)]) satisfy;
        """;
    assertThat(decisions(file)).containsExactly("y = 3", "b = 0", "x = 1");
  }

  private static List<String> decisions(String file) {
    List<String> decisions = new ArrayList<>();
    SearchListener listener =
        new SearchListener() {
          @Override
          public void onDecision(Atom decision, int depth) {
            decisions.add(decision.toString());
          }
        };
    SolverOutput.SOLVER.toBuilder().listener(listener).build().solve(SolverOutput.read(file));
    return decisions;
  }

  @Test
  void aWarmStartIsTriedFirst() {
    String file = PAIR + "solve :: warm_start_array([warm_start([x, y], [2, 3])]) satisfy;";
    assertThat(SolverOutput.by(file).solutions()).containsExactly("x = 2;y = 3;");
    assertThat(SolverOutput.by(file, FREE_SEARCH).solutions()).containsExactly("x = 2;y = 3;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "restart_luby(5)|10",
        "restart_linear(5)|15",
        "restart_constant(5)|5",
        "restart_geometric(2.0, 5)|20"
      })
  void restartsFollowTheirAnnotation(String annotation, long thirdRun) {
    Strategy strategy = SolverOutput.read(PAIR + "solve :: " + annotation + " satisfy;").strategy();
    assertThat(strategy.restarts().orElseThrow().failuresAfter(2)).isEqualTo(thirdRun);
  }

  @Test
  void anUnknownAnnotationWarns() {
    SolverOutput printed =
        SolverOutput.by(
            PAIR + "\nsolve :: tabu(3) :: int_search([x], impact, indomain_min) satisfy;");
    assertThat(printed.solutions()).hasSize(1);
    assertThat(printed.warnings())
        .containsExactly(
            "test.fzn, line 2, column 10: the annotation tabu is unknown, so it is ignored",
            "test.fzn, line 2, column 37: the annotation impact is unknown, so dom_w_deg takes its place");
  }

  @Test
  void anEmptyDomainHasNoSolution() {
    assertThat(SolverOutput.by("var 1..0: x; solve satisfy;").status())
        .isEqualTo("=====UNSATISFIABLE=====");
    assertThat(SolverOutput.by("var 1..3: x = 4; solve satisfy;").status())
        .isEqualTo("=====UNSATISFIABLE=====");
  }

  @Test
  void impliedBoundsLetAnUnboundedModelBeProved() {
    SolverOutput roots =
        SolverOutput.by(
            "var int: x :: output_var; constraint int_times(x, x, 49); solve satisfy;",
            ALL_SOLUTIONS);
    assertThat(roots.solutions()).containsExactlyInAnyOrder("x = 7;", "x = -7;");
    assertThat(roots.status()).isEqualTo(COMPLETE);
    String open =
        "var int: x :: output_var; var int: y; constraint int_le(5, y); constraint int_lt(y, x);";
    assertThat(SolverOutput.by(open + "solve minimize x;").text())
        .isEqualTo("x = 6;\n----------\n==========\n");
  }

  @Test
  void unboundedVariablesAreSearchedFromZeroOutwards() {
    String file =
        """
        var int: x :: output_var; var int: y :: output_var;
        constraint int_lin_eq([2, 3], [x, y], 23); constraint int_lin_eq([3, -2], [x, y], 15);
        solve satisfy;
        """;
    assertThat(SolverOutput.by(file).solutions()).containsExactly("x = 7;y = 3;");
  }

  @ParameterizedTest
  @CsvSource({"10, maximize z, 25", "-10, maximize z, 25", "-10, satisfy, -11"})
  void anUnboundedProductIsNotWalkedInFromAfar(int total, String goal, int product) {
    String file =
        """
        var int: x; var int: y; var int: z :: output_var;
        constraint int_times(x, y, z); constraint int_lin_eq([1, 1], [x, y], %d); solve %s;
        """;
    Solver impatient = SolverOutput.SOLVER.toBuilder().nodeLimit(5000).build();
    assertThat(SolverOutput.by(impatient, file.formatted(total, goal)).solutions())
        .containsExactly("z = " + product + ";");
  }

  @Test
  void anEmptyArrayMayBeOfAnyType() {
    String file =
        """
        array [1..0] of var set of int: s :: output_array([1..0]) = [];
        array [1..0] of var float: f :: output_array([1..0, 1..2]) = []; solve satisfy;
        """;
    assertThat(SolverOutput.by(file).solutions())
        .containsExactly("s = array1d(1..0, []);f = array2d(1..0, 1..2, []);");
  }

  @Test
  void aLinearConstantMayExceed32Bits() {
    String file =
        "var 1..8: x :: output_var; var 1..8: y :: output_var; constraint int_lin_le([-300000000, 1], [x, y], %d); solve satisfy;";
    assertThat(SolverOutput.by(file.formatted(-2400000000L), ALL_SOLUTIONS).solutions()).isEmpty();
    assertThat(SolverOutput.by(file.formatted(-2399999997L), ALL_SOLUTIONS).solutions()).hasSize(3);
  }

  @Test
  void aPowerMayOverflowOnTheWay() {
    String file =
        "var 2..10: x :: output_var; var 0..70: y :: output_var; constraint int_pow(x, y, 64); solve satisfy;";
    assertThat(SolverOutput.by(file, ALL_SOLUTIONS).solutions())
        .containsExactlyInAnyOrder("x = 2;y = 6;", "x = 4;y = 3;", "x = 8;y = 2;");
    String signed =
        "var -99..99: x :: output_var; var -3..70: y :: output_var; constraint int_pow(x, y, %s); solve satisfy;";
    // -1 has 37 odd exponents and 37 even; 1 has all 74; the other 197 bases have exponent 0.
    assertThat(SolverOutput.by(signed.formatted(-1), ALL_SOLUTIONS).solutions()).hasSize(37);
    assertThat(SolverOutput.by(signed.formatted(1), ALL_SOLUTIONS).solutions())
        .hasSize(37 + 74 + 197);
    assertThat(SolverOutput.by(signed.formatted(1L << 36), ALL_SOLUTIONS).solutions())
        .hasSize(9)
        .contains("x = 2;y = 36;", "x = -64;y = 6;", "x = 16;y = 9;");
  }

  @Test
  void theViewLeavesBlanksForWhatHasNoValue() {
    FlatZinc problem = SolverOutput.read(CLIMB);
    PartialAssignment state = PartialAssignment.empty().with(problem.model().variables().get(1), 3);
    assertThat(problem.view(state).text()).isEqualTo("x = _;\ny = 3;");
  }
}
