package dev.csp.cli;

import picocli.CommandLine.Command;

@Command(description = "Runs strategies side by side.")
final class CompareCommand extends ProblemCommand {
  @Override
  int run(ProblemSource source, Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
