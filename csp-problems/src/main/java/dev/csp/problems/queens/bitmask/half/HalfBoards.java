package dev.csp.problems.queens.bitmask.half;

import dev.csp.problems.queens.bitmask.board.ColumnSets;
import java.util.function.BooleanSupplier;

/**
 * Lists the halves on a set of columns whose pattern is at most a limit, by pairing quarters. They
 * come in batches, which bounds the memory however many there are.
 */
public final class HalfBoards {
  private static final int FETCHED_TOGETHER = 16;

  /** The halves in this batch whose pattern is below the limit. */
  public final WordList below;

  /** The halves in this batch whose pattern equals the limit. */
  public final WordList tied;

  private final Half half;
  private final Quarters quarters;
  private final InnerQuarters layout;
  private final BooleanSupplier stop;
  private final QuarterMatches matches = new QuarterMatches();
  private final int batchSize;
  private final int[] outerSets;

  /** Pairs of tables that are fetched and not yet finished, used from the last. */
  private final long[][] outers = new long[FETCHED_TOGETHER][];

  private final long[][] inners = new long[FETCHED_TOGETHER][];

  @SuppressWarnings("unused") // Stops the JIT compiler from dropping the reads that prefetch.
  private long touched;

  private int columns;
  private int outerLimit;
  private int innerLimit;
  private long keepTies;
  private int nextSet;
  private int fetched;
  private int nextGroup;

  public HalfBoards(Quarters quarters, int batchSize, BooleanSupplier stop) {
    this.quarters = quarters;
    this.batchSize = batchSize;
    this.stop = stop;
    half = quarters.half;
    layout = quarters.innerLayout;
    outerSets = new int[ColumnSets.count(half.rows, half.outerRows)];
    below = new WordList(capacity(half, batchSize));
    tied = new WordList(capacity(half, batchSize));
  }

  /** Returns the most halves in a batch, which may run over by one group of inner quarters. */
  public static int capacity(Half half, int batchSize) {
    return batchSize + Long.SIZE * RowPlacements.atMost(half.outerRows);
  }

  public void start(int columns, int patternLimit, boolean withTies) {
    this.columns = columns;
    outerLimit = patternLimit >>> half.innerRows;
    innerLimit = patternLimit & ((1 << half.innerRows) - 1);
    keepTies = withTies ? -1 : 0;
    ColumnSets.listSubsets(columns, half.outerRows, outerSets);
    nextSet = 0;
    fetched = 0;
    nextGroup = 0;
  }

  /** Fills the two lists afresh, and returns false if no half is left or the count has stopped. */
  public boolean nextBatch() {
    below.size = 0;
    tied.size = 0;
    while (below.size + matches.halves() + tied.size <= batchSize && (fetched > 0 || fetch())) {
      pairNextGroup();
    }
    matches.drainTo(below);
    return below.size + tied.size > 0 && !stop.getAsBoolean();
  }

  /** Looks up several tables in a row, so that their cache misses overlap. */
  private boolean fetch() {
    while (fetched < FETCHED_TOGETHER && nextSet < outerSets.length && !stop.getAsBoolean()) {
      int outerSet = outerSets[nextSet++];
      outers[fetched] = quarters.outer.get(outerSet);
      inners[fetched++] = quarters.inner.get(columns ^ outerSet);
    }
    long sum = 0;
    for (int i = 0; i < fetched; i++) {
      sum += touch(outers[i], 4) + touch(inners[i], 16);
    }
    touched = sum;
    return fetched > 0;
  }

  /** Java has no prefetch instruction, so this reads a word from each of the first cache lines. */
  private static long touch(long[] table, int lines) {
    long sum = 0;
    for (int line = 0; line < lines && table.length > 0; line++) {
      sum += table[Math.min(line * 8, table.length - 1)];
    }
    return sum;
  }

  private void pairNextGroup() {
    long[] outer = outers[fetched - 1];
    long[] inner = inners[fetched - 1];
    if (nextGroup < inner.length) {
      if (!matches.hasRoomFor(outer.length / OuterQuarters.STRIDE)) {
        matches.drainTo(below);
      }
      pair(outer, inner, nextGroup);
      nextGroup += layout.groupLength;
    }
    if (nextGroup >= inner.length) {
      nextGroup = 0;
      fetched--;
    }
  }

  private void pair(long[] outer, long[] inner, int group) {
    long all = inner[group];
    long tag = matches.addGroup(inner, group + layout.wordsOffset, Long.bitCount(all));

    // Compares the patterns of all the members with the limit at once, from the lowest bit up.
    long lower = 0;
    long equal = keepTies;
    int bits = half.innerRows - 1;
    for (int bit = 0; bit < bits; bit++) {
      long limit = -(innerLimit >>> bit & 1);
      long differs = inner[group + layout.patternOffset + bit] ^ limit;
      lower = (differs & limit) | (lower & ~differs);
      equal &= ~differs;
    }
    long seamLimit = -(innerLimit >>> bits);

    for (int at = 0; at < outer.length; at += OuterQuarters.STRIDE) {
      int pattern = OuterQuarters.pattern(outer, at);
      if (pattern > outerLimit) {
        break;
      }
      long members = all;
      for (long squares = OuterQuarters.squares(outer, at); squares != 0; squares >>>= Byte.SIZE) {
        members &= inner[group + (int) (squares & 0xFF)];
      }
      if (pattern == outerLimit) {
        long differs = inner[group + layout.seamOffset + OuterQuarters.side(outer, at)] ^ seamLimit;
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
}
