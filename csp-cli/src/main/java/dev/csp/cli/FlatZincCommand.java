package dev.csp.cli;

import picocli.CommandLine.Command;

@Command(description = "Solves a FlatZinc file, as a back end of MiniZinc.")
final class FlatZincCommand extends PlainCommand {
  @Override
  int run(Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
