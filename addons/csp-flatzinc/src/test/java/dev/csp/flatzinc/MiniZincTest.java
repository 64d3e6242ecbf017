package dev.csp.flatzinc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real compiler, which {@code -Dcsp.minizinc=PATH} names. */
@EnabledIfSystemProperty(named = "csp.minizinc", matches = ".+")
class MiniZincTest {
  private static final String CONFIGURATION = "target/minizinc/csp.msc";
  private static final String MODELS = "../../benchmarks/src/main/minizinc/";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "queens, 13, 73712",
    "costas, 11, 4368",
    "all-interval, 12, 1328",
    "langford, 12, 216288",
    "magic-square, 4, 7040",
    "knights, 6, 19724",
    "mycielski, 6, 0"
  })
  void theSuiteHasItsKnownCounts(String model, int n, int solutions) throws Exception {
    Printed printed =
        minizinc("--solver", CONFIGURATION, "-a", "-D", "n=" + n, MODELS + model + ".mzn");
    assertThat(printed.solutions().size()).isEqualTo(solutions);
    assertThat(printed.status())
        .isEqualTo(solutions == 0 ? "=====UNSATISFIABLE=====" : "==========");
  }

  @Test
  void theShortestRulerIsProved() throws Exception {
    Printed printed = minizinc("--solver", CONFIGURATION, "-D", "n=10", MODELS + "golomb.mzn");
    assertThat(printed.text()).endsWith(" 55];\n----------\n==========\n");
  }

  @Test
  void everyStandardFlagIsPassedOnAndALimitIsNoError() throws Exception {
    Printed printed =
        minizinc(
            "--solver",
            CONFIGURATION,
            "-i",
            "-f",
            "-s",
            "-v",
            "-p",
            "2",
            "-r",
            "7",
            "-t",
            "8000",
            "-D",
            "n=16",
            MODELS + "golomb.mzn");
    assertThat(printed.solutions()).isNotEmpty();
    assertThat(printed.status()).contains("failures=").doesNotContain("=====");
  }

  @Test
  void aFloatIsRefused() throws Exception {
    Path model =
        Files.writeString(folder.resolve("float.mzn"), "var 0.0..1.0: x; solve maximize x;");
    Printed printed = minizinc("--solver", CONFIGURATION, model.toString());
    assertThat(printed.status()).isEqualTo("=====ERROR=====");
    assertThat(printed.warnings())
        .anyMatch(line -> line.contains("float variables are not supported"));
  }

  /** The other side is Gecode, on the standard library's own decompositions. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          csp_all_different        # all_different(x)
          csp_all_different_except # alldifferent_except_0(x)
          csp_all_different_except # alldifferent_except(x, {0, 2})
          csp_circuit              # circuit(x)
          csp_circuit              # circuit(array1d(3..6, [v + 4 | v in x]))
          csp_subcircuit           # subcircuit(x)
          csp_inverse              # inverse(array1d(1..2, x[-1..0]), array1d(-1..0, x[1..2]))
          csp_lex_less             # lex_less(x[-1..0], [x[1], x[2]])
          csp_lex_lesseq           # lex_lesseq([v > 0 | v in x], [v < 2 | v in reverse(x)])
          csp_precedence           # value_precede(2, 0, x)
          csp_precedence           # value_precede_chain([2, -1, 1], x)
          csp_precedence           # seq_precede_chain(x)
          csp_count                # count_eq(x, x[0], y)
          csp_count                # count_lt(x, 1, y)
          csp_count                # count_geq(x, 1, y)
          csp_nvalue               # nvalue(y, x)
          csp_cardinality          # global_cardinality(x, [0, 2], [y, 1])
          csp_cardinality          # global_cardinality_closed(x, [0, 2, 1], [0, 1, 1], [1, 2, 9])
          csp_table                # table([x[0], y, x[0]], [| 0, 1, 0 | 1, 2, 2 | 2, 0, 2 |])
          csp_table                # table([x[0] > 0, y > 0], [| true, false | false, true |])
          csp_regular              # regular(x, 2, 2, [| 1, 2 | 1, 0 |], 1, {1})
          csp_regular              # regular(x, 2, -1..0, array2d(1..2, -1..0, [1, 2, 1, 0]), 1, {1})
          csp_regular              # regular_nfa(x, 2, 2, [| {1, 2}, {1} | {}, {2} |], 1, {2})
          csp_cumulative           # cumulative(array1d(x), [1, 2, y, 0], [1, 2, 1, 9], 2)
          csp_no_overlap           # disjunctive(array1d(x), [1, 2, y, 0])
          csp_no_overlap           # disjunctive_strict(array1d(x), [1, 2, y, 0])
          csp_disjoint             # diffn([x[0], x[1]], [x[2], x[-1]], [y, 2], [1, 2])
          csp_disjoint             # diffn_nonstrict([x[0], x[1]], [x[2], x[-1]], [y, 2], [1, 2])
          csp_element2d            # array2d(0..1, -1..1, [2, 0, 1, 1, 2, x[2]])[x[0], x[1]] = y
          csp_element2d            # array2d(0..1, -1..1, [2, 0, 1, 1, 2, 0])[x[0], x[1]] = y
          element                  # array2d(0..1, 1..2, [v > 0 | v in x])[y, x[1]]
          array_int_maximum        # max(x) = y
          int_pow                  # pow(x[0], 3) = x[1]
          bool_                    # let { var set of 0..2: s } in card(s) = 2 /\\ x[1] in s /\\ not (y in s)
          """)
  void aGlobalReachesItsFilterAndMeansTheSame(String predicate, String constraint)
      throws Exception {
    String file = flatten("array[-1..2] of var -1..2: x; var 0..2: y; constraint " + constraint);
    assertThat(file).containsPattern("constraint \\w*" + predicate);
    Printed theirs =
        minizinc(
            "--solver",
            "gecode",
            "-G",
            "std",
            "-a",
            "--output-mode",
            "dzn",
            folder.resolve("model.mzn").toString());
    Path printed =
        Files.writeString(
            folder.resolve("printed"), Printed.by(file, FlatZincSolver.Flag.ALL_SOLUTIONS).text());
    Printed ours =
        minizinc(
            Redirect.from(printed.toFile()), "--ozn-file", folder.resolve("model.ozn").toString());
    assertThat(ours.solutions())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(theirs.solutions());
  }

  /** The standard library cannot reify these, so the counts are worked out by hand. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          x[3] = 3 /\\ (b <-> subcircuit(x))                             # 64  # 6
          b <-> circuit(x)                                               # 256 # 6
          b <-> regular(x, 2, 2, [| 1, 2 | 1, 0 |], 1, {1})              # 256 # 5
          b <-> regular(x, 1, 2..3, array2d(1..1, 2..3, [1, 1]), 1, {1}) # 256 # 16
          b <-> table(x ++ x, [| 1, 2, 3, 4, 1, 2, 3, 4 |])              # 256 # 1
          b <-> seq_precede_chain(x)                                     # 256 # 15
          b <-> value_precede(1, 1, x)                                   # 256 # 81
          """)
  void aGlobalCanBeReified(String constraint, int solutions, int holding) throws Exception {
    String file = flatten("array[1..4] of var 1..4: x; var bool: b; constraint " + constraint);
    List<String> found = Printed.by(file, FlatZincSolver.Flag.ALL_SOLUTIONS).solutions();
    assertThat(found).hasSize(solutions).filteredOn(it -> it.contains("b = true")).hasSize(holding);
  }

  private String flatten(String items) throws Exception {
    Path model =
        Files.writeString(
            folder.resolve("model.mzn"), "include \"globals.mzn\"; " + items + "; solve satisfy;");
    Printed compiled =
        minizinc("--solver", CONFIGURATION, "--compile", "--output-mode", "dzn", model.toString());
    assertThat(compiled.warnings()).noneMatch(line -> line.contains("Error"));
    return Files.readString(folder.resolve("model.fzn"));
  }

  private Printed minizinc(String... arguments) throws Exception {
    return minizinc(Redirect.PIPE, arguments);
  }

  private Printed minizinc(Redirect input, String... arguments) throws Exception {
    Path errors = folder.resolve("errors");
    Process process =
        new ProcessBuilder(Lists.asList(System.getProperty("csp.minizinc"), arguments))
            .redirectInput(input)
            .redirectError(errors.toFile())
            .start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return new Printed(text, Files.readAllLines(errors));
  }
}
