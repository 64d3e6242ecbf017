package dev.csp.benchmarks.workload;

import dev.csp.problems.queens.Queens;
import dev.csp.solver.Solver;
import java.util.List;

/** Counts queens with the plug-in. Arguments: n, the number of threads, and cold or warm. */
public record PluginQueens(List<String> arguments) implements Workload {
  @Override
  public long run() {
    Solver solver = Solver.builder().threads(Integer.parseInt(arguments.get(1))).build();
    return Queens.of(Integer.parseInt(arguments.get(0))).count(solver).value();
  }

  @Override
  public boolean isTimedCold() {
    return arguments.get(2).equals("cold");
  }
}
