package dev.csp.cli;

import picocli.CommandLine.Command;

@Command(description = "Makes new puzzles, each with one solution.")
final class GenerateCommand extends PlainCommand {
  @Override
  int run(Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
