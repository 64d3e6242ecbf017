package dev.csp.flatzinc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import dev.csp.flatzinc.FlatZincSolver.Flag;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the back end printed for a file. */
record SolverOutput(String text, List<String> warnings) {
  static final Solver SOLVER = Solver.builder().threads(1).noPlugins().build();

  static FlatZinc read(String file) {
    try {
      return FlatZinc.read(new StringReader(file), "test.fzn");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static SolverOutput by(String file, Flag... flags) {
    return by(SOLVER, file, flags);
  }

  static SolverOutput by(Solver solver, String file, Flag... flags) {
    FlatZinc problem = read(file);
    StringBuilder text = new StringBuilder();
    List<String> warnings = new ArrayList<>(problem.warnings());
    FlatZincSolver.of(solver, Set.of(flags)).solve(problem, text::append, warnings::add);
    return new SolverOutput(text.toString(), warnings);
  }

  /** Runs another program, with {@code scratch} for its errors. */
  static SolverOutput byCommand(Path scratch, String... command)
      throws IOException, InterruptedException {
    Path errors = scratch.resolve("errors");
    Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return new SolverOutput(text, Files.readAllLines(errors));
  }

  /** Returns each solution on one line. */
  List<String> solutions() {
    List<String> parts = List.of(text.split("----------\n", -1));
    return parts.subList(0, parts.size() - 1).stream().map(it -> it.replace("\n", "")).toList();
  }

  /** Returns what follows the last solution. */
  String status() {
    return Iterables.getLast(List.of(text.split("----------\n", -1))).strip();
  }
}
