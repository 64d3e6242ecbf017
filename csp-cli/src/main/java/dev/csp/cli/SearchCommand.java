package dev.csp.cli;

import dev.csp.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that puts a question to a solver and prints the answers. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class SearchCommand {
  @Mixin private SearchOptions search = new SearchOptions();

  @Option(names = "--json", description = "Print one JSON object to a line.")
  private boolean json;

  @Option(names = "--stats", description = "Print statistics after each answer.")
  private boolean stats;

  @Option(names = "--verbose", description = "Log to standard error.")
  @SuppressWarnings("unused") // Main looks for it, since logging is set up before parsing.
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("unused") // picocli acts on it.
  private boolean help;

  /** Answers the question, with a solver that has what the user chose and nothing else. */
  abstract void answer(Solver solver, Printer printer, Terminal terminal);

  /** Returns the exit code. */
  final int run(Terminal terminal) {
    Progress progress = new Progress(terminal);
    Printer printer = new Printer(terminal, progress, json, stats);
    Solver.Builder solver = search.toBuilder().cancellation(terminal.cancellation());
    try {
      answer(solver.onProgress(progress).build(), printer, terminal);
    } finally {
      progress.clear();
    }
    return printer.exitCode();
  }
}
