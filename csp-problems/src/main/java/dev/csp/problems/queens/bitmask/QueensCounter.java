package dev.csp.problems.queens.bitmask;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.plugin.Parts;
import dev.csp.problems.queens.bitmask.backtrack.BacktrackingParts;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import dev.csp.problems.queens.bitmask.join.JoinParts;
import dev.csp.problems.queens.bitmask.sieve.SieveFactory;

/** Chooses the kernel that suits a board, and the memory that it may use. */
public final class QueensCounter {
  /** Boards up to this size take a few milliseconds, and are counted on the calling thread. */
  public static final int LARGEST_WITHOUT_THREADS = 10;

  private static final int SMALLEST_JOINED = 13;

  /** Below this size the count is over before the JIT compiler has made vector code pay. */
  private static final int SMALLEST_VECTORISED = 17;

  /** Heap left over for the garbage collector to work in. */
  private static final long SPARE_BYTES = 4 << 20;

  /** Enough to keep every quarter of a board of 22 rows. */
  private static final long MOST_KEPT_BYTES = 1 << 29;

  private QueensCounter() {}

  /**
   * Divides the count of a board.
   *
   * @param threads the most threads that will work on it; fewer may if the heap is small
   * @throws IllegalStateException if the board is open and does not {@linkplain #fitsInHeap fit}
   */
  public static Parts split(MaskedBoard board, int threads) {
    int size = board.size();
    if (!board.isOpen() || !isJoined(size)) {
      return new BacktrackingParts(board);
    }
    int affordable = threadsThatFit(size);
    checkState(affordable >= 1, "counting %s queens needs a larger heap: raise -Xmx", size);
    int others = Math.min(threads, affordable) - 1;
    long spareBytes = usableHeap() - bytesNeeded(size) - others * bytesPerThread(size);
    SieveFactory sieves = size >= SMALLEST_VECTORISED ? SieveFactory.fastest() : SieveFactory.PLAIN;
    return new JoinParts(size, sieves, Math.min(spareBytes, MOST_KEPT_BYTES)).onAtMost(affordable);
  }

  /** Returns an upper bound on the heap that each thread needs to count the open board. */
  private static long bytesPerThread(int size) {
    return isJoined(size) ? JoinParts.bytesPerThread(size) : 16 << 10;
  }

  /** Returns an upper bound on the heap that counting the open board needs on one thread. */
  private static long bytesNeeded(int size) {
    return bytesPerThread(size) + (isJoined(size) ? JoinParts.sharedBytes(size) + SPARE_BYTES : 0);
  }

  /** Returns whether the heap now has room to count the open board, on one thread at least. */
  public static boolean fitsInHeap(int size) {
    return threadsThatFit(size) >= 1;
  }

  private static boolean isJoined(int size) {
    return size >= SMALLEST_JOINED && size <= JoinParts.MAX_SIZE;
  }

  private static int threadsThatFit(int size) {
    if (!isJoined(size)) {
      return Integer.MAX_VALUE;
    }
    if (usableHeap() < bytesNeeded(size)) {
      System.gc(); // Garbage counts as used, and is no reason to refuse.
    }
    long left = usableHeap() - bytesNeeded(size);
    return left < 0 ? 0 : (int) Math.min(1 + left / bytesPerThread(size), Integer.MAX_VALUE);
  }

  /** Returns half of the free heap: collectors cannot fill all of it with long-lived arrays. */
  private static long usableHeap() {
    Runtime runtime = Runtime.getRuntime();
    return (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2;
  }
}
