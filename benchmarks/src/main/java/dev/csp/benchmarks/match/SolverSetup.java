package dev.csp.benchmarks.match;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A solver with its settings, and how to run it in a process of its own. */
public record SolverSetup(String label, boolean isOurs, Runner runner) {
  /** Returns a score for each instance, in order. */
  public interface Runner {
    List<Score> run(List<String> sources, Duration limit, boolean cpuClock)
        throws IOException, InterruptedException;
  }

  public static SolverSetup ours(
      String label, Class<? extends SolverAdapter> adapter, String setting) {
    return new SolverSetup(label, true, inJvm(adapter, setting));
  }

  public static SolverSetup peer(
      String label, Class<? extends SolverAdapter> adapter, String setting) {
    return new SolverSetup(label, false, inJvm(adapter, setting));
  }

  private static Runner inJvm(Class<? extends SolverAdapter> adapter, String setting) {
    return (sources, limit, cpuClock) -> {
      List<String> command = Processes.java(List.of(), AdapterTimer.class);
      command.addAll(
          List.of(adapter.getName(), setting, limit.toString(), cpuClock ? "cpu" : "wall"));
      command.addAll(sources);
      return Processes.outputOf(command)
          .lines()
          .filter(line -> line.startsWith(AdapterTimer.MARK))
          .map(line -> Score.parse(line.substring(AdapterTimer.MARK.length())))
          .toList();
    };
  }
}
