package dev.csp.problems.queens.bitmask;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;

/**
 * Supplies the tables of quarter boards, and keeps them if the board is small enough. Threads share
 * them without locks: at worst, two build the same table.
 */
final class Quarters {
  private static final int LARGEST_KEPT = 21;

  final InnerQuarters innerLayout;

  private final IntFunction<long[]> outerBuilder;
  private final IntFunction<long[]> innerBuilder;
  private final boolean keep;
  private final AtomicReferenceArray<long[]> outer;
  private final AtomicReferenceArray<long[]> inner;

  Quarters(Geometry geometry) {
    innerLayout = new InnerQuarters(geometry);
    outerBuilder = Outlined.builder(columns -> OuterQuarters.build(geometry, columns));
    innerBuilder = Outlined.builder(innerLayout::build);
    keep = geometry.size() <= LARGEST_KEPT;
    outer = new AtomicReferenceArray<>(keep ? 1 << geometry.size() : 0);
    inner = new AtomicReferenceArray<>(outer.length());
  }

  /** Returns an upper bound on the heap that is kept for a board of the given size. */
  static long bytes(int size) {
    if (size > LARGEST_KEPT) {
      return 0;
    }
    Geometry geometry = new Geometry(size);
    long header = 3;
    long outer = header + (long) OuterQuarters.STRIDE * Placements.atMost(geometry.outerRows());
    long inner =
        header + new InnerQuarters(geometry).tableLength(Placements.atMost(geometry.innerRows()));
    return Long.BYTES
        * ((2L << size)
            + outer * ColumnSets.count(size, geometry.outerRows())
            + inner * ColumnSets.count(size, geometry.innerRows()));
  }

  boolean areKept() {
    return keep;
  }

  long[] outer(int columns) {
    long[] table = keep ? outer.get(columns) : null;
    return table != null ? table : kept(outer, columns, outerBuilder.apply(columns));
  }

  long[] inner(int columns) {
    long[] table = keep ? inner.get(columns) : null;
    return table != null ? table : kept(inner, columns, innerBuilder.apply(columns));
  }

  private long[] kept(AtomicReferenceArray<long[]> tables, int columns, long[] table) {
    if (keep) {
      tables.set(columns, table);
    }
    return table;
  }
}
