package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.csp.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Runs each command on a tiny input, so that the launcher can archive the classes they load. */
public final class TrainingRun {
  private static final String FLATZINC =
      """
      var 1..3: x :: output_var; var int: y; var bool: b; var bool: c;
      array [1..2] of var int: a :: output_array([1..2]) = [x, y];
      constraint csp_all_different(a); constraint int_lin_le_reif([1, 2], a, 9, b);
      constraint int_eq_reif(x, 2, c); constraint bool_clause([b], [c]);
      constraint array_int_element(x, [4, 2, 3], y); constraint int_lin_eq([1, 3], a, 13);
      solve :: int_search(a, first_fail, indomain_min, complete) minimize y;
      """;

  private TrainingRun() {}

  public static void main(String[] args) {
    Main.configureLibraries(false);
    for (String format : new String[] {"--json", "--stats"}) {
      run("", "queens", "8", format);
      run("", "queens", "8", "--count", format);
      run("", "queens", "8", "--all", "--place", "1,1", "--time-limit", "9s", format);
      run("", "queens", "6", "--count", "--propagation", "backtracking", format);
      run("123456789" + ".".repeat(72), "sudoku", "-", format);
      run("p edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1\n", "colour", "-", format);
      run("", "example", "map-colouring", format);
    }
    run(FLATZINC, "flatzinc", "-i", "-f", "-s", "-t", "9000", "-");
    run("", "--help");
  }

  private static void run(String input, String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Csp.run(
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, false),
        args);
  }
}
