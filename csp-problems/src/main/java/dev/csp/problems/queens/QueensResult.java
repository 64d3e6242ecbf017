package dev.csp.problems.queens;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.Optional;

/** A solved board, or the news that there is none or that a limit came first. */
public final class QueensResult implements Answer {
  private final Queens queens;
  private final Result result;

  QueensResult(Queens queens, Result result) {
    this.queens = queens;
    this.result = result;
  }

  /** Returns the board, if one was found. */
  public Optional<Placement> solution() {
    return result.solution().map(queens::placementOf);
  }

  @Override
  public Status status() {
    return result.status();
  }

  @Override
  public Report report() {
    return result.report();
  }

  /** Returns the picture of the board, or else the status. */
  @Override
  public String toString() {
    return solution().map(Placement::toString).orElse(status().toString());
  }
}
