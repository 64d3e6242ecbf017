package dev.csp.problems.queens.bitmask.half;

import java.util.concurrent.atomic.AtomicLong;

/** The tables of a half's outer and inner quarters. */
public final class Quarters {
  final Half half;
  final InnerQuarters innerLayout;
  final TableCache outer;
  final TableCache inner;

  public Quarters(Half half, AtomicLong spareBytes) {
    this.half = half;
    innerLayout = new InnerQuarters(half);
    outer =
        new TableCache(
            half.size, half.outerRows, spareBytes, set -> OuterQuarters.build(half, set));
    inner = new TableCache(half.size, half.innerRows, spareBytes, innerLayout::build);
  }

  /** Returns the heap that they take before any table is kept. */
  public static long bytesWhenEmpty(Half half) {
    return TableCache.bytesWhenEmpty(half.size, half.outerRows)
        + TableCache.bytesWhenEmpty(half.size, half.innerRows);
  }
}
