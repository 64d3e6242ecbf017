package dev.csp.problems.queens.bitmask;

import java.util.function.BooleanSupplier;

/**
 * Lists the halves on a set of columns whose pattern is at most a limit, by pairing quarters. They
 * are handed over in batches, which bounds the memory however many there are.
 */
final class HalfBoards {
  /** The halves in this batch whose pattern is below the limit. */
  final Words below;

  /** The halves in this batch whose pattern equals the limit. */
  final Words tied;

  private final Geometry geometry;
  private final Quarters quarters;
  private final BooleanSupplier stop;
  private final Runnable onBatch;
  private final int squaresPerGroup;

  private int middleQueen;
  private int middleSquare;
  private int outerLimit;
  private int innerLimit;

  /** Each list holds {@code capacity} words, which must be more than 64. */
  HalfBoards(
      Geometry geometry, Quarters quarters, int capacity, BooleanSupplier stop, Runnable onBatch) {
    this.geometry = geometry;
    this.quarters = quarters;
    this.stop = stop;
    this.onBatch = onBatch;
    below = new Words(capacity);
    tied = new Words(capacity);
    squaresPerGroup = InnerQuarters.squaresPerGroup(geometry);
  }

  /** Lists the halves that spare the middle row's queen, given as a bit, or as 0 if n is even. */
  void list(int columns, int middleQueen, int patternLimit) {
    this.middleQueen = middleQueen;
    int middleColumn = Integer.numberOfTrailingZeros(middleQueen);
    middleSquare = middleQueen == 0 ? 0 : InnerQuarters.middleSquare(geometry, middleColumn);
    outerLimit = patternLimit >>> geometry.innerRows();
    innerLimit = patternLimit & ((1 << geometry.innerRows()) - 1);
    chooseOuterColumns(columns, 0, columns, geometry.outerRows());
    handOver();
  }

  private void chooseOuterColumns(int columns, int chosen, int candidates, int missing) {
    while (Integer.bitCount(candidates) >= missing && !stop.getAsBoolean()) {
      int outer = chosen | Integer.lowestOneBit(candidates);
      candidates &= candidates - 1;
      if (missing > 1) {
        chooseOuterColumns(columns, outer, candidates, missing - 1);
      } else {
        pair(quarters.outer(outer), quarters.inner(columns ^ outer));
      }
    }
  }

  private void pair(OuterQuarters outer, InnerQuarters inner) {
    long[] safe = inner.safe;
    for (int first = 0, group = 0; group < safe.length; first += 64, group += squaresPerGroup) {
      long sparingMiddle = safe[group + middleSquare];
      for (int i = 0; i < outer.words.length && outer.patterns[i] <= outerLimit; i++) {
        if ((outer.middleAttacks[i] & middleQueen) != 0) {
          continue;
        }
        long members = sparingMiddle;
        for (long squares = outer.squares[i]; squares != 0; squares >>>= Byte.SIZE) {
          members &= safe[group + (int) (squares & 0xFF)];
        }
        if (Math.max(below.size, tied.size) + Long.SIZE >= below.array.length) {
          handOver();
        }
        if (outer.patterns[i] < outerLimit) {
          addAll(outer.words[i], inner.words, first, members);
        } else {
          addWithinLimit(outer.words[i], outer.lastSides[i], inner, first, members);
        }
      }
    }
  }

  private void addAll(long outerWord, long[] innerWords, int first, long members) {
    long[] words = below.array;
    int size = below.size;
    for (; members != 0; members &= members - 1) {
      words[size++] = outerWord | innerWords[first + Long.numberOfTrailingZeros(members)];
    }
    below.size = size;
  }

  private void addWithinLimit(
      long outerWord, int lastSide, InnerQuarters inner, int first, long members) {
    int seamShift = geometry.innerRows() - 1;
    for (; members != 0; members &= members - 1) {
      int i = first + Long.numberOfTrailingZeros(members);
      int pattern = Geometry.patternBit(lastSide, inner.firstSides[i]) << seamShift;
      pattern |= inner.patterns[i];
      long word = outerWord | inner.words[i];
      // Written always and kept sometimes, since a branch here would be unpredictable.
      below.array[below.size] = word;
      below.size += (pattern - innerLimit) >>> 31;
      tied.array[tied.size] = word;
      tied.size += ((pattern ^ innerLimit) - 1) >>> 31;
    }
  }

  private void handOver() {
    if (below.size + tied.size > 0 && !stop.getAsBoolean()) {
      onBatch.run();
    }
    below.size = 0;
    tied.size = 0;
  }
}
