package dev.csp.problems.colouring;

import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.math.BigInteger;

/** The answer to "how many proper colourings are there with these colours?". */
public final class ColouringCount implements Answer {
  private final BigInteger value;
  private final Report report;

  ColouringCount(BigInteger value, Report report) {
    this.value = value;
    this.report = report;
  }

  /** Returns the number of colourings, which is only a lower bound unless {@link #isComplete}. */
  public BigInteger value() {
    return value;
  }

  /** Returns {@code UNKNOWN} for a count that was cut short, however many it had found. */
  @Override
  public Status status() {
    Status settled = value.signum() == 0 ? Status.UNSATISFIABLE : Status.SOLVED;
    return isComplete() ? settled : Status.UNKNOWN;
  }

  @Override
  public Report report() {
    return report;
  }

  /** Returns a phrase such as {@code 54 colourings} or {@code at least 6 colourings}. */
  @Override
  public String toString() {
    String noun = value.equals(BigInteger.ONE) ? " colouring" : " colourings";
    return (isComplete() ? "" : "at least ") + value + noun;
  }
}
