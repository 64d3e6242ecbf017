package dev.csp.problems.queens.bitmask;

import java.util.concurrent.atomic.AtomicLong;

/** The tables of a half's outer and inner quarters. */
final class Quarters {
  final Half half;
  final InnerQuarters innerLayout;
  final Shelf outer;
  final Shelf inner;

  Quarters(Half half, AtomicLong spareBytes) {
    this.half = half;
    innerLayout = new InnerQuarters(half);
    outer = new Shelf(half.size, half.outerRows, spareBytes, set -> OuterQuarters.build(half, set));
    inner = new Shelf(half.size, half.innerRows, spareBytes, innerLayout::build);
  }

  /** Returns the heap that they take before any table is kept. */
  static long bytesWhenEmpty(Half half) {
    return Shelf.bytesWhenEmpty(half.size, half.outerRows)
        + Shelf.bytesWhenEmpty(half.size, half.innerRows);
  }
}
