package dev.csp.benchmarks.jobshop;

import com.google.common.collect.Lists;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.IntervalVar;
import com.google.ortools.sat.LinearExpr;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.CpSatSupport;
import dev.csp.benchmarks.match.NumberReader;
import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Intervals, and no overlap on each machine, in CP-SAT. It has no settings. */
public record CpSatJobShop(String setting) implements SolverAdapter {
  @Override
  public Attempt load(String source) throws IOException {
    List<Integer> numbers =
        NumberReader.in(Files.readString(Path.of(source)).replaceAll("#.*", ""));
    List<List<Integer>> steps = Lists.partition(numbers.subList(2, numbers.size()), 2);
    int horizon = steps.stream().mapToInt(step -> step.get(1)).sum();
    return limit -> {
      CpSatSupport peer = new CpSatSupport();
      CpModel model = peer.model();
      IntVar makespan = model.newIntVar(0, horizon, "");
      Map<Integer, List<IntervalVar>> machines = new TreeMap<>();
      for (List<List<Integer>> job : Lists.partition(steps, numbers.get(1))) {
        LinearExpr ready = LinearExpr.constant(0);
        for (List<Integer> step : job) {
          IntVar start = model.newIntVar(0, horizon, "");
          IntervalVar task = model.newFixedSizeIntervalVar(start, step.get(1), "");
          machines.computeIfAbsent(step.get(0), unused -> new ArrayList<>()).add(task);
          model.addLessOrEqual(ready, start);
          ready = task.getEndExpr();
        }
        model.addLessOrEqual(ready, makespan);
      }
      machines.values().forEach(model::addNoOverlap);
      CpSolver solver = peer.minimise(makespan, limit);
      long best = CpSatSupport.hasSolution(solver) ? solver.value(makespan) : Long.MAX_VALUE;
      return new Outcome(
          Bounds.ofMinimum(best, CpSatSupport.isExhausted(solver)), solver.numConflicts());
    };
  }
}
