package dev.csp.problems.colouring.limit;

/** A share of a {@link Budget}'s work. It is counted in steps, not time, so that runs repeat. */
public record Slice(Budget budget, long end) {
  public boolean isOver() {
    return budget.spent() >= end;
  }
}
