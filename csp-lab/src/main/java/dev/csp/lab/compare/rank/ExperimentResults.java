package dev.csp.lab.compare.rank;

import dev.csp.lab.compare.run.BenchmarkInstance;
import dev.csp.lab.compare.run.Claim;
import dev.csp.lab.compare.run.ExperimentPlan;
import dev.csp.lab.compare.run.InstanceSurvey;
import dev.csp.lab.compare.run.RunLog;
import dev.csp.lab.compare.run.TimedRun;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** All that an experiment found, with its strategies in order. */
public final class ExperimentResults {
  private final ExperimentPlan plan;
  private final InstanceSurvey survey;
  private final List<BenchmarkInstance> instances;
  private final List<RankedRow> rows;
  private final List<String> disagreements;
  private final boolean interrupted;
  private final Instant endedAt = Instant.now();

  public ExperimentResults(
      ExperimentPlan plan, InstanceSurvey survey, List<RunLog> logs, boolean interrupted) {
    List<RunLog> sound = logs.stream().filter(RunLog::canBeRanked).toList();
    this.plan = plan;
    this.survey = survey;
    this.interrupted = interrupted;
    this.disagreements = Disagreements.among(logs, plan.instances());
    this.instances =
        plan.instances().stream()
            .filter(
                each ->
                    !sound.isEmpty() && sound.stream().noneMatch(log -> log.runsOn(each).isEmpty()))
            .toList();

    List<RankedRow> all = new ArrayList<>();
    for (List<TotalScore> tied :
        Ranking.places(
            sound.stream().map(log -> TotalScore.of(log, instances, plan.penalty())).toList())) {
      OptionalInt rank = OptionalInt.of(all.size() + 1);
      tied.forEach(totals -> all.add(new RankedRow(totals, rank, tied.size() > 1)));
    }
    for (RunLog log : logs) {
      if (!log.canBeRanked()) {
        TotalScore none = new TotalScore(log, List.of());
        all.add(new RankedRow(none, OptionalInt.empty(), false));
      }
    }
    this.rows = List.copyOf(all);
  }

  /** Returns a row for each strategy, best first, and last those that have no rank. */
  public List<RankedRow> rows() {
    return rows;
  }

  public List<RankedRow> winners() {
    return ranked().stream()
        .filter(row -> disagreements.isEmpty() && row.rank().getAsInt() == 1 && row.hasResult())
        .toList();
  }

  public List<String> disagreements() {
    return disagreements;
  }

  public boolean isComplete() {
    return !interrupted
        && plan.instances().stream()
            .allMatch(each -> bestClaim(each).filter(Claim::complete).isPresent());
  }

  public InstanceSurvey survey() {
    return survey;
  }

  public ExperimentPlan plan() {
    return plan;
  }

  /** Returns the instances that every ranked row has run, which after an early stop is not all. */
  public List<BenchmarkInstance> instances() {
    return instances;
  }

  public List<RankedRow> ranked() {
    return rows.stream().filter(row -> row.rank().isPresent()).toList();
  }

  /** Returns the most that any run established about {@code instance}. */
  public Optional<Claim> bestClaim(BenchmarkInstance instance) {
    return rows.stream()
        .flatMap(row -> row.totals().log().runsOn(instance).stream())
        .map(TimedRun::claim)
        .reduce(
            (best, next) ->
                !best.complete() && (next.complete() || next.isBetterThan(best)) ? next : best);
  }

  public boolean wasInterrupted() {
    return interrupted;
  }

  public Instant endedAt() {
    return endedAt;
  }
}
