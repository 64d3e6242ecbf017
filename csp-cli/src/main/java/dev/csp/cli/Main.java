package dev.csp.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;

/** Joins the command to its process: the streams, logging, Ctrl-C and the exit code. */
public final class Main {
  /** How long Ctrl-C waits for a command that does not notice it, as when it waits for input. */
  private static final long PATIENCE_MILLIS = 1000;

  /** A large page takes seconds to make, in which the command prints nothing. */
  private static final int WAITS_FOR_A_FILE = 30;

  private Main() {}

  public static void main(String[] args) {
    configureLibraries(List.of(args).contains("--verbose"));
    Terminal terminal =
        new Terminal(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            Boolean.getBoolean("csp.terminal"));
    Thread command = Thread.currentThread();
    Thread hook = new Thread(() -> interrupt(command, terminal));
    Runtime.getRuntime().addShutdownHook(hook);
    int exitCode = Csp.run(terminal, args);
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      Runtime.getRuntime().halt(exitCode);
    }
    System.exit(exitCode);
  }

  /** Keeps Logback, and picocli's converters that no option uses, out of start-up. */
  static void configureLibraries(boolean verbose) {
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    if (verbose) {
      System.setProperty("csp.log", "DEBUG");
    } else {
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "WARN");
    }
  }

  /** Stops the search, and keeps the process alive while the command prints the best so far. */
  private static void interrupt(Thread command, Terminal terminal) {
    terminal.cancellation().cancel();
    try {
      await(command, terminal, PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Runtime.getRuntime().halt(ExitCode.STOPPED);
  }

  /** Waits until the command ends, or has nothing more to write. */
  static void await(Thread command, Terminal terminal, long patienceMillis)
      throws InterruptedException {
    int waits = 0;
    long written;
    do {
      written = terminal.out().written();
      command.join(patienceMillis);
    } while (terminal.out().written() > written
        || (terminal.owesFile() && ++waits < WAITS_FOR_A_FILE));
  }
}
