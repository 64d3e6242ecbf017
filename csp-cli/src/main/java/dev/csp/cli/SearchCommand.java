package dev.csp.cli;

import dev.csp.solver.Solver;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that puts a question to a solver and prints the answers. */
abstract class SearchCommand extends PlainCommand {
  @Mixin private SearchOptions search = new SearchOptions();

  @Option(names = "--json", description = "Print one JSON object to a line.")
  private boolean json;

  @Option(names = "--stats", description = "Print statistics after each answer.")
  private boolean stats;

  /** Answers the question, with a solver that has what the user chose and nothing else. */
  abstract void answer(Solver solver, Printer printer, Terminal terminal);

  @Override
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
