package dev.csp.cli.command;

import dev.csp.cli.output.Terminal;
import dev.csp.cli.source.ProblemSource;
import java.util.List;

/** A command that is followed by a problem, as in {@code csp trace queens 8}. */
abstract class ProblemCommand extends BaseCommand {
  private List<String> arguments = List.of();

  /** Returns all that the user typed after {@code csp}. */
  final List<String> arguments() {
    return arguments;
  }

  final int run(List<String> typed, ProblemSource source, Terminal terminal) {
    arguments = typed;
    return run(source, terminal);
  }

  /** Returns the exit code. */
  abstract int run(ProblemSource source, Terminal terminal);
}
