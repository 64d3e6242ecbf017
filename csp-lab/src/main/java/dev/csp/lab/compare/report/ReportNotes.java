package dev.csp.lab.compare.report;

import dev.csp.lab.compare.rank.ExperimentResults;
import dev.csp.lab.compare.rank.RankedRow;
import dev.csp.lab.compare.run.BenchmarkInstance;
import dev.csp.lab.compare.run.ExperimentPlan;
import dev.csp.lab.page.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The sentences around a ranking, for the terminal and the page alike. */
final class ReportNotes {
  private ReportNotes() {}

  /** Returns what was compared, such as {@code queens 6 to 12}. */
  static String subject(ExperimentPlan plan) {
    List<BenchmarkInstance> all = plan.instances();
    if (all.size() == 1) {
      return all.get(0).name();
    }
    return isOneFamily(all)
        ? all.get(0).name() + " to " + all.get(all.size() - 1).size().orElseThrow()
        : Units.quantity(all.size(), "instance");
  }

  static boolean isOneFamily(List<BenchmarkInstance> instances) {
    return instances.stream()
        .allMatch(
            each -> each.size().isPresent() && each.family().equals(instances.get(0).family()));
  }

  static String effort(ExperimentPlan plan) {
    return Units.quantity(plan.seeds().size(), "seed")
        + ", "
        + (plan.repeats() == 1 ? "1 run" : "up to " + plan.repeats() + " runs")
        + " with each, and a limit of "
        + Units.roundTime(Units.seconds(plan.timeLimit()))
        + " a run";
  }

  /** Returns how to read the table, leaving out the marks that it does not use. */
  static List<String> key(ExperimentResults results) {
    List<RankedRow> rows = results.ranked();
    List<String> key = new ArrayList<>();
    if (!rows.isEmpty()) {
      key.add(
          "Figures are medians"
              + (results.instances().size() > 1 ? ", summed over the instances" : "")
              + ". The spread is half the gap between the quartiles.");
    }
    if (rows.stream().anyMatch(row -> row.totals().finishedAny())
        && rows.stream().allMatch(row -> row.totals().spread().isEmpty())) {
      key.add("Each time is of one run, so the noise is unknown and close places may be chance.");
    }
    if (rows.stream().anyMatch(RankedRow::isTied)) {
      key.add("= A tie: the difference is within the noise.");
    }
    if (rows.stream().anyMatch(row -> row.totals().isPenalised())) {
      key.add(
          "* A run that hit its limit is ranked as "
              + Units.roundTime(results.plan().penalty())
              + ", twice the time limit.");
    }
    if (rows.stream().anyMatch(row -> !row.isComplete() && !row.totals().isPenalised())) {
      key.add("A limit that stopped only a few seeds leaves the median alone, but loses a tie.");
    }
    if (rows.stream()
        .flatMap(row -> row.totals().instanceScores().stream())
        .anyMatch(
            instanceScore ->
                !instanceScore.finished()
                    && instanceScore.median().claim().objective().isPresent())) {
      key.add(
          "Rows stopped on equally many instances are ranked by the objectives that they reached.");
    }
    if (rows.stream().anyMatch(row -> !row.isComplete() && row.totals().bySharedSearch())) {
      key.add("+ At least this many, since a limit stopped some runs.");
    }
    if (rows.stream().anyMatch(row -> !row.totals().bySharedSearch())) {
      key.add("- Not the shared search alone, so its work cannot be counted in the same way.");
    }
    int threads =
        rows.stream()
            .mapToInt(row -> row.totals().log().configuration().solver().threads().orElse(1))
            .max()
            .orElse(1);
    if (threads > 1) {
      key.add(
          "Runs had up to "
              + threads
              + " threads. With several, the work varies from run to run, and a search for one"
              + " solution or the best races variants of its strategy.");
    }
    return key;
  }

  /** Returns what went amiss, apart from disagreements. */
  static List<String> warnings(ExperimentResults results) {
    List<String> warnings = new ArrayList<>();
    for (RankedRow row : results.rows()) {
      row.totals()
          .log()
          .failure()
          .ifPresent(failure -> warnings.add("\"" + row.name() + "\" " + failure + "."));
    }
    if (results.wasInterrupted()) {
      warnings.add(
          "Interrupted: these are the runs that had ended, on "
              + Units.number(results.instances().size())
              + " of "
              + Units.quantity(results.plan().instances().size(), "instance")
              + ".");
    }
    return warnings;
  }

  /**
   * Returns the rows whose code is worth showing: the winner, and the best of the shared search.
   */
  static List<RankedRow> recommended(ExperimentResults results) {
    return Stream.concat(
            results.winners().stream().limit(1), WinnerSummary.bestSearch(results).stream())
        .toList();
  }
}
