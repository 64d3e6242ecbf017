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
  private final InnerQuarters layout;
  private final BooleanSupplier stop;
  private final Runnable onBatch;
  private final Matches matches = new Matches();
  private final int batchSize;
  private final int[] outerSets;
  private final long[][] outers;
  private final long[][] inners;

  @SuppressWarnings("unused") // Stops the JIT compiler from dropping the reads that prefetch.
  private long touched;

  private int middleQueen;
  private int middleSquare;
  private int outerLimit;
  private int innerLimit;

  HalfBoards(
      Geometry geometry, Quarters quarters, int batchSize, BooleanSupplier stop, Runnable onBatch) {
    this.geometry = geometry;
    this.quarters = quarters;
    this.batchSize = batchSize;
    this.stop = stop;
    this.onBatch = onBatch;
    layout = quarters.innerLayout;
    outerSets = new int[ColumnSets.count(geometry.halfRows(), geometry.outerRows())];
    outers = new long[quarters.areKept() ? 16 : 1][];
    inners = new long[outers.length][];
    below = new Words(capacity(geometry, batchSize));
    tied = new Words(capacity(geometry, batchSize));
  }

  /** Returns the most halves in a batch, which may run over by one group of inner quarters. */
  static int capacity(Geometry geometry, int batchSize) {
    return batchSize + Long.SIZE * Placements.atMost(geometry.outerRows());
  }

  /** Lists the halves that spare the middle row's queen, given as a bit, or as 0 if n is even. */
  void list(int columns, int middleQueen, int patternLimit) {
    this.middleQueen = middleQueen;
    int middleColumn = Integer.numberOfTrailingZeros(middleQueen);
    middleSquare = middleQueen == 0 ? 0 : layout.middleSquare(middleColumn);
    outerLimit = patternLimit >>> geometry.innerRows();
    innerLimit = patternLimit & ((1 << geometry.innerRows()) - 1);
    ColumnSets.listSubsets(columns, geometry.outerRows(), outerSets);
    for (int first = 0; first < outerSets.length && !stop.getAsBoolean(); first += outers.length) {
      int fetched = Math.min(outers.length, outerSets.length - first);
      fetch(columns, first, fetched);
      for (int i = 0; i < fetched; i++) {
        pair(outers[i], inners[i]);
      }
    }
    handOver();
  }

  /** Looks up several tables in a row, so that their cache misses overlap. */
  private void fetch(int columns, int first, int count) {
    for (int i = 0; i < count; i++) {
      outers[i] = quarters.outer(outerSets[first + i]);
      inners[i] = quarters.inner(columns ^ outerSets[first + i]);
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += touch(outers[i], 5) + touch(inners[i], 16);
    }
    touched = sum;
  }

  /** Java has no prefetch instruction, so this reads a word from each of the first cache lines. */
  private static long touch(long[] table, int lines) {
    long sum = 0;
    for (int line = 0; line < lines && table.length > 0; line++) {
      sum += table[Math.min(line * 8, table.length - 1)];
    }
    return sum;
  }

  private void pair(long[] outer, long[] inner) {
    for (int group = 0; group < inner.length; group += layout.groupLength) {
      if (below.size + matches.halves() + tied.size > batchSize) {
        handOver();
      } else if (!matches.hasRoomFor(outer.length / OuterQuarters.STRIDE)) {
        matches.drainTo(below);
      }
      pairWithGroup(outer, inner, group);
    }
  }

  private void pairWithGroup(long[] outer, long[] inner, int group) {
    long tag = matches.addGroup(inner, group + layout.wordsOffset, Long.bitCount(inner[group]));
    long candidates = inner[group] & inner[group + middleSquare];

    // Compares the patterns of all the members with the limit at once, from the lowest bit up.
    long lower = 0;
    long equal = -1;
    int bits = geometry.innerRows() - 1;
    for (int bit = 0; bit < bits; bit++) {
      long limit = -(innerLimit >>> bit & 1);
      long differs = inner[group + layout.patternOffset + bit] ^ limit;
      lower = (differs & limit) | (lower & ~differs);
      equal &= ~differs;
    }
    long seamLimit = -(innerLimit >>> bits);

    for (int at = 0; at < outer.length; at += OuterQuarters.STRIDE) {
      int ending = OuterQuarters.ending(outer, at);
      if (ending >>> 2 > outerLimit) {
        break;
      }
      long members = candidates & OuterQuarters.spares(outer, at, middleQueen);
      for (long squares = OuterQuarters.squares(outer, at); squares != 0; squares >>>= Byte.SIZE) {
        members &= inner[group + (int) (squares & 0xFF)];
      }
      if (ending >>> 2 == outerLimit) {
        // The next bit of the pattern compares the two queens either side of the seam.
        long differs = inner[group + layout.sidesOffset + (ending & 3)] ^ seamLimit;
        addTied(OuterQuarters.word(outer, at), inner, group, members & ~differs & equal);
        members &= (differs & seamLimit) | (lower & ~differs);
      }
      matches.add(OuterQuarters.word(outer, at) | tag, members);
    }
  }

  private void addTied(long outerWord, long[] inner, int group, long members) {
    for (; members != 0; members &= members - 1) {
      int member = Long.numberOfTrailingZeros(members);
      tied.array[tied.size++] = outerWord | inner[group + layout.wordsOffset + member];
    }
  }

  private void handOver() {
    matches.drainTo(below);
    if (below.size + tied.size > 0 && !stop.getAsBoolean()) {
      onBatch.run();
    }
    below.size = 0;
    tied.size = 0;
  }
}
