package dev.csp.lab.compare;

import dev.csp.lab.file.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The outcome of an {@link Experiment}. It prints as a table, with a summary and the winner's code.
 */
public final class Standings {
  private final Plan plan;
  private final List<ProblemInstance> instances;
  private final List<Standing> rows;
  private final List<String> disagreements;
  private final boolean interrupted;
  private final Instant endedAt = Instant.now();

  Standings(Plan plan, Survey survey, List<Log> logs, boolean interrupted) {
    List<Log> sound = logs.stream().filter(Log::canBeRanked).toList();
    this.plan = plan;
    this.interrupted = interrupted;
    this.disagreements = Disagreements.among(logs, plan.instances());
    this.instances =
        plan.instances().stream()
            .filter(
                each ->
                    !sound.isEmpty() && sound.stream().noneMatch(log -> log.runsOn(each).isEmpty()))
            .toList();

    BuilderCode code = new BuilderCode(survey, plan.instances());
    List<Standing> all = new ArrayList<>();
    for (List<Totals> tied :
        Ranking.places(
            sound.stream().map(log -> Totals.of(log, instances, plan.penalty())).toList())) {
      OptionalInt rank = OptionalInt.of(all.size() + 1);
      tied.forEach(totals -> all.add(new Standing(totals, rank, tied.size() > 1, code.of(totals))));
    }
    for (Log log : logs) {
      if (!log.canBeRanked()) {
        Totals none = new Totals(log, List.of());
        all.add(new Standing(none, OptionalInt.empty(), false, code.of(none)));
      }
    }
    this.rows = List.copyOf(all);
  }

  /** Returns a row for each strategy, best first, and last those that have no rank. */
  public List<Standing> rows() {
    return rows;
  }

  /**
   * Returns the rows in first place. There are none if the strategies disagree, or if none finished
   * or found an objective.
   */
  public List<Standing> winners() {
    return ranked().stream()
        .filter(row -> disagreements.isEmpty() && row.rank().getAsInt() == 1 && hasResult(row))
        .toList();
  }

  static boolean hasResult(Standing row) {
    return row.totals().cells().stream()
        .anyMatch(cell -> cell.finished() || cell.median().finding().objective().isPresent());
  }

  /** Returns the outcome in one sentence. */
  public String summary() {
    return Summary.of(this);
  }

  /** Returns a sentence for each instance on which the answers cannot all be true. */
  public List<String> disagreements() {
    return disagreements;
  }

  /** Returns whether the experiment ran to its end, and some run finished on each instance. */
  public boolean isComplete() {
    return !interrupted
        && plan.instances().stream()
            .allMatch(each -> bestFinding(each).filter(Finding::complete).isPresent());
  }

  /** Returns a self-contained HTML page, with charts and all that is needed to repeat the runs. */
  public String html() {
    return HtmlReport.of(this);
  }

  /**
   * Writes the {@linkplain #html page} to {@code file}, replacing whatever is there. If that fails,
   * the old file is left whole.
   */
  public void writeHtml(Path file) throws IOException {
    OutputFile.at(file).write(html());
  }

  /** Returns CSV, with a header and then a line for each run. */
  public String csv() {
    return CsvReport.of(this);
  }

  /** Returns a JSON object for each row, one to a line. */
  public String json() {
    return JsonReport.of(this);
  }

  Plan plan() {
    return plan;
  }

  /** Returns the instances that every ranked row has run, which after an early stop is not all. */
  List<ProblemInstance> instances() {
    return instances;
  }

  List<Standing> ranked() {
    return rows.stream().filter(row -> row.rank().isPresent()).toList();
  }

  /** Returns the most that any run established about {@code instance}. */
  Optional<Finding> bestFinding(ProblemInstance instance) {
    return rows.stream()
        .flatMap(row -> row.totals().log().runsOn(instance).stream())
        .map(Run::finding)
        .reduce(
            (best, next) ->
                !best.complete() && (next.complete() || next.isBetterThan(best)) ? next : best);
  }

  boolean wasInterrupted() {
    return interrupted;
  }

  Instant endedAt() {
    return endedAt;
  }

  @Override
  public String toString() {
    return TextReport.of(this);
  }
}
