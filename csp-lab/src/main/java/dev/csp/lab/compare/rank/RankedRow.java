package dev.csp.lab.compare.rank;

import dev.csp.lab.compare.run.RunLog;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One strategy's place in a ranking.
 *
 * @param rank from 1; none if the strategy threw or made no run
 */
public record RankedRow(TotalScore totals, OptionalInt rank, boolean isTied) {
  public String name() {
    return totals.log().configuration().name();
  }

  /** Returns whether it has a rank and no limit stopped any of its runs. */
  public boolean isComplete() {
    return rank.isPresent() && totals.trialsFinished() == totals.trials();
  }

  /** Returns whether it finished some instance, or at least reached an objective there. */
  public boolean hasResult() {
    return totals.instanceScores().stream()
        .anyMatch(
            instanceScore ->
                instanceScore.finished() || instanceScore.median().claim().objective().isPresent());
  }

  public Optional<Throwable> thrown() {
    return totals.log().failure().map(RunLog.Failure::cause);
  }
}
