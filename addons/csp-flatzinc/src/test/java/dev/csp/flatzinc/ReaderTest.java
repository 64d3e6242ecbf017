package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.flatzinc.FlatZincSolver.Flag;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderTest {
  private static final String EVERYTHING =
      """
      % Every kind of item.
      predicate csp_table(array [int] of var int: terms, array [int] of int: tuples);
      int: ten = 0xA;
      float: unused = 1.5e-3;
      set of int: odd = {1, 3, 5};
      array [1..2] of int: weights = [0o10, -1];
      array [1..2] of set of int: sets = [1..3, {}];
      var odd: x :: output_var :: mzn_path("a \\"path\\"; % no comment");
      var int: y :: output_var :: is_defined_var;
      var bool: b :: output_var = true;
      var 1..3: same = x;
      array [1..2] of var 0..1: bits;
      array [1..4] of var int: grid :: output_array([0..1, 2..3]) = [x, y, ten, bits[2]];
      array [1..0] of var bool: none :: output_array([1..0]) = [];
      constraint int_lin_eq(weights, [x, y], ten) :: defines_var(y) :: "a name";
      constraint set_in(y, 0..infinity);
      constraint csp_table(bits, [0, 1]) :: domain;
      constraint csp_circuit([2, 1], 1);
      constraint csp_regular(bits, [1, 0, 2, 2, 1, 1], 1, {1});
      constraint csp_precedence([0, 1], bits);
      constraint csp_element2d(1, 0, x, 2, 2, grid, 1);
      constraint csp_cumulative([x, y], [2, 2], [1, 1], 1);
      constraint csp_disjoint([x, y], bits, [1, 1], [1, 1]);
      solve :: seq_search([int_search(grid, first_fail, indomain_split, complete), warm_start([x], [3])])
        :: restart_geometric(1.5, 100) minimize y;
      """;

  private static final String ANSWER =
      """
      x = 3;
      y = 14;
      b = true;
      grid = array2d(0..1, 2..3, [3, 14, 10, 1]);
      none = array1d(1..0, []);
      ----------
      ==========
      """;

  private static final List<String> TOKENS =
      Pattern.compile("\\w+|::|\\.\\.|\\S")
          .matcher(
              EVERYTHING
                  .substring(EVERYTHING.indexOf("int: ten"))
                  .replaceAll("::\\s+mzn_path.*", ";"))
          .results()
          .map(it -> it.group())
          .toList();

  private static final List<String> ODD_TOKENS =
      List.of(
          "2147483647",
          "-2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "99999999999999999999",
          "0",
          "-infinity",
          "1e9",
          "\"",
          "'",
          "\u0000",
          "%",
          "[]",
          "{}",
          "x",
          "grid",
          "b");

  @Test
  void readsEveryKindOfItem() {
    assertThat(SolverOutput.by(EVERYTHING).text()).isEqualTo(ANSWER);
  }

  @Test
  void readsTheFileHoweverItWasSaved() {
    for (String lineEnd : List.of("\r\n", "\r", " \t\n\n")) {
      assertThat(SolverOutput.by("\uFEFF" + EVERYTHING.strip().replace("\n", lineEnd)).text())
          .isEqualTo(ANSWER);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                        | 1  | but found the end of the file
          var 1..3: y                               | 12 | expected ';' but found the end of the file
          var 1..3: x;                              | 11 | x is declared twice
          var float: f;                             | 1  | float variables are not supported
          var 0.0..1.0: f;                          | 1  | float variables are not supported
          var set of 1..3: s;                       | 1  | set variables must be turned into Booleans
          constraint int_le(x, y);                  | 22 | y is not declared
          constraint int_le(x);                     | 12 | int_le: it takes 2 arguments, not 1
          constraint nosuch(x);                     | 12 | nosuch: the solver has no such constraint
          constraint int_le(x, [x]); solve satisfy; | 12 | argument 2 needs an integer or a Boolean, not an array
          constraint bool_le(x, x); solve satisfy;  | 12 | argument 1 needs a Boolean, not the integer variable x
          constraint int_lin_le([1], [], 2); solve satisfy; | 12 | equally long, but have 1 and 0
          constraint int_le(x, 99999999999999999999); | 22 | within the range of 64 bits
          constraint int_lin_le([4611686018427387904], [x], 2); solve satisfy; | 12 | 64 bits
          var 4000000000000000000..infinity: y; solve satisfy; | 36 | y needs a value beyond the solver's range
          array [1..2] of int: a = [1];             | 22 | a must be given an array of 2 items
          array [1..2000000] of var int: a;         | 32 | variables unlisted
          array [1..2000000000] of int: a = [1];    | 8  | past the limit of 30000000 items
          constraint x + 1 = 2;                     | 14 | '+' has no place in FlatZinc
          solve satisfy; solve satisfy;             | 16 | expected nothing after the solve item
          """)
  void anErrorSaysWhereAndWhy(String secondLine, int column, String reason) {
    assertThatThrownBy(() -> SolverOutput.read("var 1..3: x;\r\n" + secondLine))
        .isInstanceOf(FlatZincException.class)
        .hasMessageStartingWith("test.fzn, line 2, column " + column + ": ")
        .hasMessageContaining(reason);
  }

  @Test
  void jsonIsRefusedWithTheCure() {
    assertThatThrownBy(() -> SolverOutput.read("\uFEFF\n{\n  \"variables\": {}\n}"))
        .hasMessageContainingAll("FlatZinc in JSON", "without --fzn-format json");
  }

  @Test
  void nestingIsCapped() {
    for (String opening : List.of("[", "a(", "{")) {
      assertThatThrownBy(() -> SolverOutput.read("solve :: a(" + opening.repeat(100_000)))
          .hasMessageContaining("nested more than 100 deep");
    }
  }

  @Test
  void boundsAreProvedAlongALongChain() {
    StringBuilder file = new StringBuilder("var 0..1: x0 :: output_var;\n");
    int length = 2000;
    for (int i = 1; i <= length; i++) {
      file.append("var int: x" + i + (i == length ? " :: output_var" : "") + ";\n");
      file.append("constraint int_lin_eq([1, -1], [x" + (i - 1) + ", x" + i + "], -1);\n");
    }
    file.append("solve maximize x" + length + ";");
    assertThat(SolverOutput.read(file.toString()).truncation()).isEmpty();
    assertThat(SolverOutput.by(file.toString()).solutions())
        .containsExactly("x0 = 1;x2000 = 2001;");
  }

  @Property(tries = 3000, seed = "3")
  void aMutatedFileGivesAClearErrorOrAModel(@ForAll long seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<String> tokens = new ArrayList<>(TOKENS);
    for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
      mutate(tokens, random);
    }
    String file =
        String.join(" ", tokens).replace("- ", "-").replace(" . ", ".").replace("e -", "e-");
    try {
      Solver limited =
          SolverOutput.SOLVER.toBuilder().nodeLimit(50).timeLimit(Duration.ofMillis(100)).build();
      assertThat(SolverOutput.by(limited, file, Flag.FREE_SEARCH).text())
          .as(file)
          .containsAnyOf("-----", "=====");
    } catch (FlatZincException clear) {
      assertThat(clear).hasMessageMatching("(?s)test.fzn, line 1, column \\d+: .{10,}");
    }
  }

  private static void mutate(List<String> tokens, Random random) {
    int at = random.nextInt(tokens.size());
    String other = tokens.get(random.nextInt(tokens.size()));
    switch (random.nextInt(8)) {
      case 0 -> tokens.remove(at);
      case 1 -> tokens.add(at, other);
      case 2 -> tokens.set(at, other);
      case 3 -> tokens.subList(at + 1, tokens.size()).clear();
      default -> {
        // Replacing a value keeps the syntax, and so reaches the later stages.
        while (at + 1 < tokens.size() && !tokens.get(at).matches("\\d+|[xy]")) {
          at++;
        }
        tokens.set(at, ODD_TOKENS.get(random.nextInt(ODD_TOKENS.size())));
      }
    }
  }
}
