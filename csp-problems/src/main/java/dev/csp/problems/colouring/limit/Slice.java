package dev.csp.problems.colouring.limit;

/**
 * A share of a {@link SeededMeter}'s work. It is counted in steps, not time, so that runs repeat.
 */
public record Slice(SeededMeter meter, long end) {
  public boolean isOver() {
    return meter.spent() >= end;
  }
}
