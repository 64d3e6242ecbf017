package dev.csp.cli;

import static com.google.common.util.concurrent.Uninterruptibles.joinUninterruptibly;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.csp.cli.output.ExitCode;
import dev.csp.cli.output.Output;
import dev.csp.cli.output.Terminal;

/**
 * Ends the process: when the command returns, or else after Ctrl-C, after the output has closed, or
 * when one of its other threads dies.
 */
final class Shutdown {
  /** How long to wait for a command that does not notice, as when it waits for input. */
  private static final long PATIENCE_MILLIS = 1000;

  /** A large page takes seconds to make, in which the command prints nothing. */
  private static final int WAITS_FOR_A_FILE = 30;

  private final Thread command = Thread.currentThread();
  private final Thread hook = new Thread(this::onSignal);
  private final Terminal terminal;

  private Shutdown(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Starts to watch the command that this thread is about to run. */
  static Shutdown watch(Terminal terminal) {
    Shutdown shutdown = new Shutdown(terminal);
    Runtime.getRuntime().addShutdownHook(shutdown.hook);
    terminal.out().onFailure(shutdown::onOutputFailure);
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> shutdown.abandon(thrown));
    return shutdown;
  }

  void exit(int exitCode) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      Runtime.getRuntime().halt(exitCode);
    }
    System.exit(exitCode);
  }

  /** Stops the search, and keeps the process alive while the command prints the best so far. */
  private void onSignal() {
    terminal.cancellation().cancel();
    await(command, terminal, PATIENCE_MILLIS);
    terminal.err().println("csp: Interrupted");
    Runtime.getRuntime().halt(ExitCode.STOPPED);
  }

  private void onOutputFailure(Output.Failure failure) {
    await(command, terminal, PATIENCE_MILLIS);
    abandon(failure);
  }

  private void abandon(Throwable cause) {
    int exitCode = ExitCode.FAULT;
    try {
      exitCode = terminal.faults().report(cause);
    } finally {
      Runtime.getRuntime().halt(exitCode);
    }
  }

  /** Waits until the command ends, or has nothing more to write. */
  static void await(Thread command, Terminal terminal, long patienceMillis) {
    int waits = 0;
    long written;
    do {
      written = terminal.out().written();
      joinUninterruptibly(command, patienceMillis, MILLISECONDS);
    } while (terminal.out().written() > written
        || (terminal.owesFile() && ++waits < WAITS_FOR_A_FILE));
  }
}
