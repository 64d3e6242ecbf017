package dev.csp.cli.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that every command has. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class BaseCommand {
  @Option(names = "--verbose", order = 98, description = "Log to standard error.")
  @SuppressWarnings("unused") // Main looks for it, since logging is set up before parsing.
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      order = 99,
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("unused") // picocli acts on it.
  private boolean help;
}
