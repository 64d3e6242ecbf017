package dev.csp.problems.queens.bitmask;

import org.jspecify.annotations.Nullable;

/**
 * Supplies the quarter boards on a set of columns, and keeps them if the board is small enough.
 *
 * <p>Threads share the tables without locks. That is safe because the entries have only final
 * fields and never change; at worst two threads build the same entry.
 */
final class Quarters {
  private static final int LARGEST_KEPT = 21;

  private final Geometry geometry;
  private final boolean keep;
  private final @Nullable OuterQuarters[] outer;
  private final @Nullable InnerQuarters[] inner;

  Quarters(Geometry geometry) {
    this.geometry = geometry;
    keep = geometry.size() <= LARGEST_KEPT;
    outer = new OuterQuarters[keep ? 1 << geometry.size() : 0];
    inner = new InnerQuarters[outer.length];
  }

  /** Returns an upper bound on the heap that is kept for a board of the given size. */
  static long bytes(int size) {
    if (size > LARGEST_KEPT) {
      return 0;
    }
    Geometry geometry = new Geometry(size);
    long outerBytes = 200 + 22 * Placements.atMost(geometry.outerRows());
    long members = Placements.atMost(geometry.innerRows());
    long safeWords = (members / Long.SIZE + 1) * InnerQuarters.squaresPerGroup(geometry);
    long innerBytes = 200 + 10 * members + Long.BYTES * safeWords;
    return (16L << size)
        + outerBytes * ColumnSets.count(size, geometry.outerRows())
        + innerBytes * ColumnSets.count(size, geometry.innerRows());
  }

  OuterQuarters outer(int columns) {
    OuterQuarters quarters = keep ? outer[columns] : null;
    if (quarters == null) {
      quarters = new OuterQuarters(geometry, columns);
      if (keep) {
        outer[columns] = quarters;
      }
    }
    return quarters;
  }

  InnerQuarters inner(int columns) {
    InnerQuarters quarters = keep ? inner[columns] : null;
    if (quarters == null) {
      quarters = new InnerQuarters(geometry, columns);
      if (keep) {
        inner[columns] = quarters;
      }
    }
    return quarters;
  }
}
