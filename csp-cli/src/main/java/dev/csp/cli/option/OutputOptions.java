package dev.csp.cli.option;

import dev.csp.cli.output.Printer;
import dev.csp.cli.output.Terminal;
import picocli.CommandLine.Option;

/** The options that say how answers are printed. */
public final class OutputOptions {
  @Option(names = "--json", description = "Print one JSON object to a line.")
  private boolean json;

  @Option(names = "--stats", description = "Print statistics after each answer.")
  private boolean stats;

  public Printer printer(Terminal terminal) {
    return new Printer(terminal, json, stats);
  }
}
