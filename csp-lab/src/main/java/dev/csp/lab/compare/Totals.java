package dev.csp.lab.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** One strategy's cells on the instances that are ranked, added up. Times are in seconds. */
record Totals(Log log, List<Cell> cells) {
  static Totals of(Log log, List<ProblemInstance> instances, double penalty) {
    return new Totals(
        log, instances.stream().map(each -> new Cell(each, log.runsOn(each), penalty)).toList());
  }

  /** Returns the sum of the median times, with the penalty for each that was stopped. */
  double score() {
    return sum(Cell::score);
  }

  /** Returns the part of the score that is not penalty. */
  double finishedSeconds() {
    return sum(cell -> cell.finished() ? cell.score() : 0);
  }

  /** Returns the sum of the median times as they were measured, whether finished or stopped. */
  double measuredSeconds() {
    return sum(cell -> cell.median().seconds());
  }

  double lowerQuartile() {
    return score() - combined(cell -> cell.score() - cell.lowerQuartile());
  }

  double upperQuartile() {
    return score() + combined(cell -> cell.upperQuartile() - cell.score());
  }

  /** The instances' errors are independent, and so add up as the root of the sum of squares. */
  private double combined(ToDoubleFunction<Cell> error) {
    return Math.sqrt(sum(cell -> Math.pow(error.applyAsDouble(cell), 2)));
  }

  /** Returns half the distance between the quartiles, as a share of the time, if it is known. */
  Optional<Double> spread() {
    return cells.stream().anyMatch(Cell::hasSpread)
        ? Optional.of((upperQuartile() - lowerQuartile()) / 2 / finishedSeconds())
        : Optional.empty();
  }

  private double sum(ToDoubleFunction<Cell> part) {
    return cells.stream().mapToDouble(part).sum();
  }

  long count(ToLongFunction<Run> count) {
    return cells.stream().mapToLong(cell -> cell.median(count)).sum();
  }

  boolean isPenalised() {
    return instancesStopped() > 0;
  }

  long instancesStopped() {
    return cells.stream().filter(cell -> !cell.finished()).count();
  }

  boolean finishedAny() {
    return cells.stream().anyMatch(Cell::finished);
  }

  /** Returns the number of pairs of an instance and a seed. */
  int trials() {
    return cells.stream().mapToInt(Cell::seeds).sum();
  }

  int trialsFinished() {
    return cells.stream().mapToInt(Cell::seedsFinished).sum();
  }

  int trialsStopped() {
    return trials() - trialsFinished();
  }

  /** Returns who answered, in the order met. */
  List<String> solvers() {
    return log.runs().map(Run::solver).distinct().toList();
  }

  /**
   * Returns whether the shared search did all the work, and so whether the counts mean anything.
   */
  boolean bySharedSearch() {
    return log.runs().allMatch(Run::bySharedSearch);
  }
}
