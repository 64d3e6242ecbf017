package dev.csp.cli;

import dev.csp.flatzinc.FlatZinc;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The argument that names a FlatZinc file. */
final class FlatZincSource implements ProblemSource {
  @Parameters(
      paramLabel = "FILE",
      description = "A FlatZinc file, a folder of them, or - for standard input.")
  private String file = "";

  @Override
  public List<Instance> instances(Terminal terminal) {
    return InputFiles.instances(
        file,
        ".fzn",
        each -> {
          FlatZinc problem = read(each, terminal);
          problem.truncation().ifPresent(terminal::complain);
          return () -> problem;
        });
  }

  /** Reads a file, and prints its warnings. */
  static FlatZinc read(String file, Terminal terminal) {
    FlatZinc problem =
        UsageException.onRefusal(() -> InputFiles.parse(file, terminal, FlatZinc::read));
    problem.warnings().forEach(terminal::complain);
    return problem;
  }
}
