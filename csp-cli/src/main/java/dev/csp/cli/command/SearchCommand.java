package dev.csp.cli.command;

import static java.util.Objects.requireNonNull;

import dev.csp.cli.option.OutputOptions;
import dev.csp.cli.option.SearchOptions;
import dev.csp.cli.output.Printer;
import dev.csp.cli.output.Terminal;
import dev.csp.cli.output.UsageException;
import dev.csp.search.Checkpoint;
import dev.csp.solver.Solver;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that puts a question to a solver and prints the answers. */
abstract class SearchCommand extends PlainCommand {
  @Mixin private SearchOptions search = new SearchOptions();

  @Mixin private OutputOptions output = new OutputOptions();

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "With --count: save progress in FILE, and resume from it.")
  private @Nullable Path checkpoint;

  @Spec private @Nullable CommandSpec spec;

  /** Answers the question, with a solver that has what the user chose and nothing else. */
  abstract void answer(Solver solver, Printer printer, Terminal terminal);

  @Override
  final int run(Terminal terminal) {
    Printer printer = output.printer(terminal);
    Solver.Builder solver = search.toBuilder().cancellation(terminal.cancellation());
    if (terminal.showsProgress()) {
      solver.onProgress(printer.progress());
    }
    if (checkpoint != null) {
      if (!requireNonNull(spec).commandLine().getParseResult().hasMatchedOption("--count")) {
        throw new UsageException("Only a count keeps a checkpoint; add --count");
      }
      solver.checkpoint(
          Checkpoint.in(checkpoint)
              .onWriteFailure(e -> terminal.complain("warning: " + e.getMessage())));
    }
    try {
      answer(solver.build(), printer, terminal);
    } finally {
      printer.progress().clear();
    }
    return printer.exitCode();
  }
}
