package dev.csp.lab.compare;

import dev.csp.lab.page.Units;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts the outcome of a comparison in one sentence. */
final class Summary {
  private Summary() {}

  static String of(Standings standings) {
    if (!standings.disagreements().isEmpty()) {
      return "The answers disagree, so at least one is wrong and there is no winner.";
    }
    if (standings.ranked().isEmpty()) {
      return standings.wasInterrupted()
          ? "No run had ended, so there is no winner."
          : "Every strategy threw, so there is no winner.";
    }
    List<Standing> winners = standings.winners();
    if (winners.isEmpty()) {
      return "No strategy finished, so there is no winner; raise the limit or try a smaller problem.";
    }
    String outcome = outcome(winners, standings.ranked());
    return outcome + bestSearch(standings).map(row -> aside(row, outcome)).orElse("") + ".";
  }

  private static String aside(Standing bestSearch, String outcome) {
    String place = bestSearch.isTied() ? "the joint best shared search" : "the best shared search";
    return outcome.endsWith(quoted(bestSearch))
        ? ", " + place
        : "; " + place + " is " + quoted(bestSearch);
  }

  /** Returns the best row of the shared search, if only specialists have won. */
  static Optional<Standing> bestSearch(Standings standings) {
    List<Standing> winners = standings.winners();
    return standings.ranked().stream()
        .filter(row -> !winners.isEmpty() && row.totals().bySharedSearch())
        .findFirst()
        .filter(row -> !winners.contains(row) && Standings.hasResult(row));
  }

  private static String outcome(List<Standing> winners, List<Standing> ranked) {
    Standing first = winners.get(0);
    String names = Units.list(winners.stream().map(Summary::quoted).toList());
    if (ranked.stream().noneMatch(row -> row.totals().finishedAny())) {
      return "No strategy finished, and " + names + " reached the best objective";
    }
    if (ranked.size() == 1) {
      return names + " is the only strategy ranked";
    }
    if (winners.size() > 1) {
      return names + " tie for first place, within the noise";
    }
    Totals best = first.totals();
    Totals next = ranked.get(1).totals();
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
  private static String lapses(Totals winner) {
    return winner.trialsFinished() == winner.trials()
        ? ""
        : String.format(
            Locale.ROOT,
            ", though it finished only %,d of %,d",
            winner.trialsFinished(),
            winner.trials());
  }

  private static String quoted(Standing row) {
    return "\"" + row.name() + "\"";
  }
}
