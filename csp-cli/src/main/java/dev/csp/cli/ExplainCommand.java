package dev.csp.cli;

import picocli.CommandLine.Command;

@Command(description = "Says why there is no solution, or gives the steps to the only one.")
final class ExplainCommand extends ProblemCommand {
  @Override
  int run(ProblemSource source, Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
