package dev.csp.lab.compare.report;

import dev.csp.lab.compare.rank.ExperimentResults;
import dev.csp.lab.compare.rank.RankedRow;
import dev.csp.lab.compare.rank.Ranking;
import dev.csp.lab.compare.rank.TotalScore;
import dev.csp.lab.page.Units;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts the outcome of a comparison in one sentence. */
public final class WinnerSummary {
  private WinnerSummary() {}

  public static String of(ExperimentResults results) {
    if (!results.disagreements().isEmpty()) {
      return "The answers disagree, so at least one is wrong and there is no winner.";
    }
    if (results.ranked().isEmpty()) {
      return results.wasInterrupted()
          ? "No run had ended, so there is no winner."
          : "Every strategy threw, so there is no winner.";
    }
    List<RankedRow> winners = results.winners();
    if (winners.isEmpty()) {
      return "No strategy finished, so there is no winner; raise the limit or try a smaller problem.";
    }
    String outcome = outcome(winners, results.ranked());
    return outcome + bestSearch(results).map(row -> aside(row, outcome)).orElse("") + ".";
  }

  private static String aside(RankedRow bestSearch, String outcome) {
    String place = bestSearch.isTied() ? "the joint best shared search" : "the best shared search";
    return outcome.endsWith(quoted(bestSearch))
        ? ", " + place
        : "; " + place + " is " + quoted(bestSearch);
  }

  /** Returns the best row of the shared search, if only specialists have won. */
  static Optional<RankedRow> bestSearch(ExperimentResults results) {
    List<RankedRow> winners = results.winners();
    return results.ranked().stream()
        .filter(row -> !winners.isEmpty() && row.totals().bySharedSearch())
        .findFirst()
        .filter(row -> !winners.contains(row) && row.hasResult());
  }

  private static String outcome(List<RankedRow> winners, List<RankedRow> ranked) {
    RankedRow first = winners.get(0);
    String names = Units.list(winners.stream().map(WinnerSummary::quoted).toList());
    if (ranked.stream().noneMatch(row -> row.totals().finishedAny())) {
      return "No strategy finished, and " + names + " reached the best objective";
    }
    if (ranked.size() == 1) {
      return names + " is the only strategy ranked";
    }
    if (winners.size() > 1) {
      return names + " tie for first place, within the noise";
    }
    TotalScore best = first.totals();
    TotalScore next = ranked.get(1).totals();
    String rival = quoted(ranked.get(1));
    boolean byLapses = best.trialsStopped() < next.trialsStopped() && Ranking.ties(best, next);
    if (!best.isPenalised() && !next.isPenalised() && !byLapses) {
      return names
          + " wins, "
          + Units.ratio(next.score() / best.score())
          + " times as fast as "
          + rival
          + lapses(best);
    }
    if (best.instancesStopped() == next.instancesStopped()
        && Ranking.timesBeaten(next, best) > Ranking.timesBeaten(best, next)) {
      return names + " wins, reaching better objectives than " + rival + " within the limit";
    }
    if (best.trialsFinished() > next.trialsFinished()) {
      return String.format(
          Locale.ROOT,
          "%s wins, finishing %,d of %,d where %s finished %,d",
          names,
          best.trialsFinished(),
          best.trials(),
          rival,
          next.trialsFinished());
    }
    return names + " wins ahead of " + rival + ", though limits stopped some runs";
  }

  /** A median hides a seed that was stopped. */
  private static String lapses(TotalScore winner) {
    return winner.trialsFinished() == winner.trials()
        ? ""
        : String.format(
            Locale.ROOT,
            ", though it finished only %,d of %,d",
            winner.trialsFinished(),
            winner.trials());
  }

  private static String quoted(RankedRow row) {
    return "\"" + row.name() + "\"";
  }
}
