package dev.csp.cli.command;

import dev.csp.cli.output.Terminal;

/** A command that needs nothing but its own arguments. */
abstract class PlainCommand extends BaseCommand {
  /** Returns the exit code. */
  abstract int run(Terminal terminal);
}
