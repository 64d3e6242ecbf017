package dev.csp.flatzinc;

import static dev.csp.flatzinc.FlatZincSolver.Flag.ALL_SOLUTIONS;
import static dev.csp.flatzinc.FlatZincSolver.Flag.FREE_SEARCH;
import static dev.csp.flatzinc.FlatZincSolver.Flag.STATISTICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.solver.Solver;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Variables with no bounds, or with values beyond 32 bits. */
class WideValuesTest {
  private static final String COMPLETE = "==========";
  private static final int FILES = 6 * Integer.getInteger("csp.tries", 10);
  private static final Solver IMPATIENT = SolverOutput.SOLVER.toBuilder().nodeLimit(3000).build();

  @Test
  void anObjectiveBeyond32BitsIsTheSumThatItIs() {
    String file =
        """
        var 0..20000: a :: output_var; var 0..20000: b :: output_var; var 0..20000: c :: output_var;
        var 0..5600000000: revenue :: output_var :: is_defined_var;
        constraint int_lin_le([3, 2, 1], [a, b, c], 90000);
        constraint int_lin_eq([120000, 90000, 70000, -1], [a, b, c, revenue], 0);
        solve maximize revenue;
        """;
    FlatZinc problem = SolverOutput.read(file);
    assertThat(problem.model().variables()).hasSize(3);
    assertThat(problem.truncation()).isEmpty();
    SolverOutput printed = SolverOutput.by(file, FREE_SEARCH, STATISTICS);
    assertThat(printed.solutions())
        .containsExactly("a = 10000;b = 20000;c = 20000;revenue = 4400000000;");
    assertThat(printed.status()).startsWith(COMPLETE).contains("objective=4400000000\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          var 0..5000000000: z :: output_var; solve maximize z                              # 5000000000
          var {1, -5000000000}: z :: output_var; solve minimize z                           # -5000000000
          var 3000000000..3000000001: z :: output_var; solve minimize z                     # 3000000000
          var int: z :: output_var = 7000000000; solve maximize z                           # 7000000000
          var 1..100000: x; var int: z :: output_var; constraint int_times(x, x, z); solve maximize z # 10000000000
          var 1..1000000000: x; var int: z :: output_var; constraint int_times(x, x, z); solve maximize z # 1000000000000000000
          var 0..40: x; var int: z :: output_var; constraint int_pow(2, x, z); solve maximize z # 1099511627776
          var 5000..infinity: x; var int: z :: output_var; constraint int_lin_eq([1000000, -1], [x, z], 0); solve minimize z # 5000000000
          """)
  void aWideOptimumIsProved(String file, long best) {
    assertThat(SolverOutput.by(IMPATIENT, file + ";").text())
        .isEqualTo("z = " + best + ";\n----------\n==========\n");
  }

  @Test
  void aLowDigitIsNotWalkedThroughBeforeItsHighOneIsSet() {
    String file =
        """
        var 0..3: n; var -900002..-899999: base; var int: power :: output_var;
        constraint int_pow(base, n, power); constraint int_ne(power, 1); solve satisfy;
        """;
    SolverOutput printed = SolverOutput.by(IMPATIENT, file, ALL_SOLUTIONS);
    assertThat(printed.solutions()).hasSize(3 * 4);
    assertThat(printed.status()).isEqualTo(COMPLETE);
  }

  @Test
  void aWideTotalThatTwoSolutionsShareIsListedOnce() {
    String file =
        """
        var 0..1: a; var 0..1: b; var int: z :: output_var;
        constraint int_lin_eq([3000000000, 3000000000, -1], [a, b, z], 0); solve satisfy;
        """;
    assertThat(SolverOutput.by(file, ALL_SOLUTIONS).solutions())
        .containsExactlyInAnyOrder("z = 0;", "z = 3000000000;", "z = 6000000000;");
  }

  @Test
  void allSolutionsOfRandomTermsAreThoseOfBruteForce() {
    int settled = 0;
    for (int seed = 0; seed < FILES; seed++) {
      RandomTerms file = new RandomTerms(seed);
      List<String> expected = file.solutions().stream().map(file::printed).distinct().toList();
      settled += settles(file.text("satisfy"), expected, /* listsAll= */ true) ? 1 : 0;
    }
    assertThat(settled).isGreaterThan(FILES * 2 / 3);
  }

  @Test
  void theOptimumOfRandomTermsIsThatOfBruteForce() {
    int settled = 0;
    for (int seed = 0; seed < FILES; seed++) {
      RandomTerms file = new RandomTerms(-seed);
      BigInteger sign = BigInteger.valueOf(seed % 2 == 0 ? 1 : -1);
      List<String> best =
          file.solutions().stream()
              .max(Comparator.comparing(values -> values.get(values.size() - 1).multiply(sign)))
              .map(file::printed)
              .stream()
              .toList();
      String goal = (sign.signum() > 0 ? "maximize " : "minimize ") + file.lastName();
      settled += settles(file.text(goal), best, /* listsAll= */ false) ? 1 : 0;
    }
    assertThat(settled).isGreaterThan(FILES * 2 / 3);
  }

  /** Past 64 bits the solver may decline to answer, but what it claims must be right. */
  private static boolean settles(String file, List<String> expected, boolean listsAll) {
    SolverOutput printed;
    try {
      printed =
          listsAll
              ? SolverOutput.by(IMPATIENT, file, ALL_SOLUTIONS)
              : SolverOutput.by(IMPATIENT, file);
    } catch (FlatZincException refusal) {
      assertThat(refusal).as(file).hasMessageMatching(".*(a value beyond|64 bits).*");
      return false;
    }
    if (printed.status().isEmpty() || printed.status().contains("UNKNOWN")) {
      assertThat(listsAll ? printed.solutions() : List.<String>of()).as(file).isSubsetOf(expected);
      return false;
    }
    assertThat(printed.solutions()).as(file).containsExactlyInAnyOrderElementsOf(expected);
    return true;
  }

  @Test
  void nothingIsClaimedAboutValuesThatWereNotSearched() {
    SolverOutput highest = SolverOutput.by("var 0..infinity: x :: output_var; solve maximize x;");
    assertThat(highest.status()).isEmpty();
    assertThat(highest.warnings())
        .singleElement()
        .asString()
        .contains("x might need a value beyond");
    String reified = "var int: x; constraint int_le_reif(3000000000, x, true); solve satisfy;";
    assertThatThrownBy(() -> SolverOutput.by(reified))
        .hasMessageContaining("x might need a value beyond");
    String inGlobal =
        "var 3000000000..3000000001: x; constraint csp_no_overlap([x, 0], [1, 1]); solve satisfy;";
    assertThatThrownBy(() -> SolverOutput.by(inGlobal))
        .hasMessageContaining("x needs a value beyond");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          solve maximize X_INTRODUCED_0_                                    # the objective
          array [1..1] of var int: load = [X_INTRODUCED_0_]; solve satisfy  # an element of load
          solve satisfy                                                     # the value of an expression
          """)
  void aWarningSaysWhatTheCompilersVariableIs(String items, String description) {
    assertThat(
            SolverOutput.read("var int: X_INTRODUCED_0_;" + items + ";").truncation().orElseThrow())
        .contains(": " + description + " might need");
  }
}
