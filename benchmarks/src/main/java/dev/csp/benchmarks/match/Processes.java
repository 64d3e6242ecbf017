package dev.csp.benchmarks.match;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the child processes of every race. */
public final class Processes {
  /** The top folder of the project. */
  public static final Path ROOT = Path.of(System.getProperty("csp.root", "."));

  private Processes() {}

  /** Returns a command, open to more arguments, for a JVM like this one. */
  public static List<String> java(List<String> options, Class<?> main) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-XX:+UseSerialGC", "-Dslf4j.internal.verbosity=ERROR"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return command;
  }

  public static String outputOf(List<String> command) throws IOException, InterruptedException {
    return outputOf(command, Redirect.INHERIT);
  }

  /** The same, for a program whose warnings are of no interest. */
  public static String quietOutputOf(List<String> command)
      throws IOException, InterruptedException {
    return outputOf(command, Redirect.DISCARD);
  }

  private static String outputOf(List<String> command, Redirect errors)
      throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectError(errors).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    checkState(process.waitFor() == 0, "Failed: %s", command);
    return output;
  }
}
