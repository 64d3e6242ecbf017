package dev.csp.benchmarks.match;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A solver with its settings, and how to run it in a process of its own. */
public record Side(String label, boolean isOurs, Runner runner) {
  /** Returns a score for each instance, in order. */
  public interface Runner {
    List<Score> run(List<String> sources, Duration limit, boolean cpuClock)
        throws IOException, InterruptedException;
  }

  public static Side ours(String label, Class<? extends Contestant> contestant, String setting) {
    return new Side(label, true, inJvm(contestant, setting));
  }

  public static Side peer(String label, Class<? extends Contestant> contestant, String setting) {
    return new Side(label, false, inJvm(contestant, setting));
  }

  private static Runner inJvm(Class<? extends Contestant> contestant, String setting) {
    return (sources, limit, cpuClock) -> {
      List<String> command = Processes.java(List.of(), Heats.class);
      command.addAll(
          List.of(contestant.getName(), setting, limit.toString(), cpuClock ? "cpu" : "wall"));
      command.addAll(sources);
      return Processes.outputOf(command)
          .lines()
          .filter(line -> line.startsWith(Heats.MARK))
          .map(line -> Score.parse(line.substring(Heats.MARK.length())))
          .toList();
    };
  }
}
