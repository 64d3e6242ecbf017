package dev.csp.problems.queens.bitmask;

import java.util.function.BooleanSupplier;

/**
 * Splits an open board by the columns that its top half uses and, if n is odd, by the queen of the
 * middle row. Of the parts that reflect into one another, one counts for all and the rest are 0.
 */
final class JoinParts implements Parts {
  static final int MAX_SIZE = 27;

  private final Geometry geometry;
  private final Sieves sieves;
  private final Quarters quarters;
  private final int batchSize;
  private final int topSets;

  JoinParts(int size, Sieves sieves) {
    this(size, sieves, batchSize(size));
  }

  JoinParts(int size, Sieves sieves, int batchSize) {
    this.sieves = sieves;
    this.batchSize = batchSize;
    geometry = new Geometry(size);
    quarters = new Quarters(geometry);
    topSets = ColumnSets.count(2 * geometry.halfRows(), geometry.halfRows());
  }

  /** Returns an upper bound on the heap that one counter needs. */
  static long bytesPerThread(int size) {
    // Two lists for each half, and two sorted copies.
    long lists = 6L * Long.BYTES * HalfBoards.capacity(new Geometry(size), batchSize(size));
    long bucketsAndQuartersInUse = 2 << 20;
    return lists + 2L * Sieves.alignedArrayBytes() + bucketsAndQuartersInUse;
  }

  /** Up to 21 queens, nearly every part fits in one batch of this many halves. */
  private static int batchSize(int size) {
    return 1 << Math.min(2 * (size / 2) - 2, 20);
  }

  @Override
  public int size() {
    return geometry.size() % 2 == 0 ? topSets : topSets * geometry.size();
  }

  @Override
  public String kernel() {
    return sieves.kernel();
  }

  @Override
  public Counter newCounter(BooleanSupplier stop) {
    Join join = new Join(geometry, quarters, batchSize, sieves.create(geometry), stop);
    return part -> {
      int middleQueen = geometry.size() % 2 == 0 ? 0 : 1 << (part / topSets);
      int columns = Board.allColumns(geometry.size()) ^ middleQueen;
      int top = ColumnSets.subset(columns, geometry.halfRows(), part % topSets);
      int weight = weight(top, columns ^ top);
      return weight == 0 ? 0 : weight * join.count(top, columns ^ top, middleQueen);
    };
  }

  /** Returns the number of distinct reflections of a part if it counts for them, or else 0. */
  private int weight(int top, int bottom) {
    int mirroredTop = Board.mirror(top, geometry.size());
    int mirroredBottom = Board.mirror(bottom, geometry.size());
    long own = rank(top, bottom);
    long mirrored = rank(mirroredTop, mirroredBottom);
    long turned = rank(mirroredBottom, mirroredTop);
    if (own > mirrored || own > turned || own > rank(bottom, top)) {
      return 0;
    }
    return own == mirrored || own == turned ? 2 : 4;
  }

  /** A one-to-one scramble, which spreads the work evenly over the part numbers. */
  private static long rank(int first, int second) {
    return ((long) first << Integer.SIZE | second) * 0x9E3779B97F4A7C15L;
  }
}
