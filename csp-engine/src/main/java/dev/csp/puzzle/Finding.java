package dev.csp.puzzle;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;

/** What every answer about a puzzle has. The status tells whether the puzzle has a solution. */
abstract class Finding implements Answer {
  private final Status status;
  private final Report report;

  Finding(Status status, Report report) {
    this.status = status;
    this.report = report;
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public Report report() {
    return report;
  }
}
