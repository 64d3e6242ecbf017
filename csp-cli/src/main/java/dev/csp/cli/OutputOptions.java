package dev.csp.cli;

import picocli.CommandLine.Option;

/** The options that say how answers are printed. */
final class OutputOptions {
  @Option(names = "--json", description = "Print one JSON object to a line.")
  private boolean json;

  @Option(names = "--stats", description = "Print statistics after each answer.")
  private boolean stats;

  Printer printer(Terminal terminal) {
    return new Printer(terminal, json, stats);
  }
}
