package dev.csp.cli;

/** A command that is followed by a problem, as in {@code csp trace queens 8}. */
abstract class ProblemCommand extends BaseCommand {
  /** Returns the exit code. */
  abstract int run(ProblemSource source, Terminal terminal);
}
