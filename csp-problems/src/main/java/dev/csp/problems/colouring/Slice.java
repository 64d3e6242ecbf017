package dev.csp.problems.colouring;

/** A share of a {@link Budget}'s work. It is counted in steps, not time, so that runs repeat. */
record Slice(Budget budget, long end) {
  boolean isOver() {
    return budget.spent() >= end;
  }
}
