package dev.csp.flatzinc.output;

import dev.csp.problem.Problem;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a run's statistics in the form, and under the names, that MiniZinc reads. */
public final class StatisticsFormatter {
  private StatisticsFormatter() {}

  public static String of(
      Problem problem, Duration readingTime, Statistics statistics, @Nullable Solution last) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("variables", problem.model().variables().size());
    figures.put("propagators", problem.model().constraints().size());
    figures.put("solutions", statistics.solutions());
    if (last != null) {
      problem
          .question()
          .objective()
          .ifPresent(objective -> figures.put("objective", last.value(objective)));
    }
    figures.put("nodes", statistics.decisions());
    figures.put("failures", statistics.failures());
    figures.put("restarts", statistics.restarts());
    figures.put("nogoods", statistics.nogoods());
    figures.put("propagations", statistics.propagations());
    figures.put("peakDepth", statistics.maxDepth());
    figures.put("initTime", seconds(readingTime));
    figures.put("solveTime", seconds(statistics.elapsed()));
    StringBuilder text = new StringBuilder();
    figures.forEach((name, value) -> text.append("%%%mzn-stat: " + name + "=" + value + "\n"));
    return text.append("%%%mzn-stat-end\n").toString();
  }

  private static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.3f", (double) time.toNanos() / 1e9);
  }
}
