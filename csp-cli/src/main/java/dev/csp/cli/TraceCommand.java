package dev.csp.cli;

import picocli.CommandLine.Command;

@Command(description = "Records one search, to replay in a browser.")
final class TraceCommand extends ProblemCommand {
  @Override
  int run(ProblemSource source, Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
