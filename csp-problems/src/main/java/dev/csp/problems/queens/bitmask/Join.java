package dev.csp.problems.queens.bitmask;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Counts the pairs of a top and a bottom half that share no diagonal, for one part at a time.
 *
 * <p>A solution and its quarter turn are counted together. The part fixes the patterns of the left
 * and right halves, and the higher of the two is the limit for the top and the bottom. A solution
 * with both below the limit counts twice, since its turn is over the limit and is never listed. One
 * that ties with the limit counts once, and so does its turn.
 */
final class Join {
  private final Geometry geometry;
  private final HalfBoards tops;
  private final HalfBoards bottoms;
  private final DisjointPairs pairs;

  private int bottomColumns;
  private int middleQueen;
  private int patternLimit;
  private long solutions;

  Join(
      Geometry geometry,
      Quarters quarters,
      int batchSize,
      Supplier<Sieve> sieves,
      BooleanSupplier stop) {
    this.geometry = geometry;
    tops = new HalfBoards(geometry, quarters, batchSize, stop, this::onTops);
    bottoms = new HalfBoards(geometry, quarters, batchSize, stop, this::onBottoms);
    int capacity = HalfBoards.capacity(geometry, batchSize);
    pairs = new DisjointPairs(geometry.wordBits(), capacity, sieves, stop);
  }

  long count(int topColumns, int bottomColumns, int middleQueen) {
    this.bottomColumns = bottomColumns;
    this.middleQueen = middleQueen;
    int size = geometry.size();
    int left = geometry.leftPattern(topColumns, bottomColumns);
    int right =
        geometry.leftPattern(Board.mirror(topColumns, size), Board.mirror(bottomColumns, size));
    patternLimit = Math.max(left, right);
    solutions = 0;
    tops.list(topColumns, middleQueen, patternLimit);
    return solutions;
  }

  private void onTops() {
    pairs.setTops(tops.below, tops.tied);
    bottoms.list(bottomColumns, middleQueen, patternLimit);
  }

  private void onBottoms() {
    solutions += pairs.count(bottoms.below, 2) + pairs.count(bottoms.tied, 1);
  }
}
