package dev.csp.cli;

import dev.csp.cli.output.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;

/** Joins the command to its process: the streams, logging and the exit code. */
public final class Main {
  private Main() {}

  /** Runs the command that {@code args} name, and ends the process. */
  public static void main(String[] args) {
    configureLibraries(List.of(args).contains("--verbose"));
    Terminal terminal =
        new Terminal(
            System.in, new FileOutputStream(FileDescriptor.out), System.err, errorsAreOnScreen());
    Shutdown shutdown = Shutdown.watch(terminal);
    shutdown.exit(Csp.run(terminal, args));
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

  /** The Unix launcher knows. Java can only tell whether input and output are both a console. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private static boolean errorsAreOnScreen() {
    String told = System.getProperty("csp.terminal");
    return told == null ? System.console() != null : Boolean.parseBoolean(told);
  }
}
