package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Runs each command on a tiny input, so that the launcher can archive the classes they load. */
public final class Rehearsal {
  private Rehearsal() {}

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
    run("", "--help");
  }

  private static void run(String input, String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Csp.run(
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, false),
        args);
  }
}
