package dev.csp.search;

/** The answer to "how many solutions are there?". */
public final class Count implements Answer {
  private final long value;
  private final Report report;

  /** Describes a run that counted {@code value} solutions. */
  public Count(long value, Report report) {
    this.value = value;
    this.report = report;
  }

  /** Returns the number of solutions, which is only a lower bound unless {@link #isComplete}. */
  public long value() {
    return value;
  }

  /** Returns {@code UNKNOWN} for a count that was cut short, however many it had found. */
  @Override
  public Status status() {
    if (!isComplete()) {
      return Status.UNKNOWN;
    }
    return value == 0 ? Status.UNSATISFIABLE : Status.SOLVED;
  }

  @Override
  public Report report() {
    return report;
  }

  @Override
  public String toString() {
    return (isComplete() ? "" : "at least ") + value + (value == 1 ? " solution" : " solutions");
  }
}
