package dev.csp.problems.queens.bitmask;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Counts the solutions of a board with the kernel that suits it. */
public final class QueensCounter {
  /** Boards up to this size take a few milliseconds, and are counted on the calling thread. */
  static final int LARGEST_WITHOUT_THREADS = 10;

  private static final int SMALLEST_JOINED = 13;

  /** Below this size the count is over before the JIT compiler has made vector code pay. */
  private static final int SMALLEST_VECTORISED = 17;

  /** Heap left over for the garbage collector to work in. */
  private static final long SPARE_BYTES = 4 << 20;

  /** Enough to keep every quarter of a board of 22 rows. */
  private static final long MOST_KEPT_BYTES = 1 << 29;

  private QueensCounter() {}

  /**
   * Counts a board. Both callbacks run on the calling thread, and what they throw is passed on.
   *
   * @param threads the most threads to use; fewer run if the board or the heap is small
   * @param stop ends the count early once true, as does interrupting the calling thread
   * @param progress receives the share done, at most ten times a second, and 1 on completion
   * @throws IllegalStateException if the board is open and does not {@linkplain #fitsInHeap fit}
   */
  public static Count count(
      Board board, int threads, BooleanSupplier stop, DoubleConsumer progress) {
    checkArgument(threads >= 1, "threads must be at least 1, not %s", threads);
    int size = board.size();
    int affordable = board.isOpen() ? threadsThatFit(size) : threads;
    checkState(affordable >= 1, "counting %s queens needs a larger heap: raise -Xmx", size);
    Parts parts = split(board, Math.min(threads, affordable));
    Halt halt = new Halt(stop);
    int workers = Math.min(Math.min(threads, affordable), parts.size());
    Count count =
        size <= LARGEST_WITHOUT_THREADS || workers == 0
            ? countHere(parts, halt)
            : new Workers(parts, workers).count(halt, progress);
    if (count.complete()) {
      progress.accept(1);
    }
    return count;
  }

  /** Returns an upper bound on the heap that each thread needs to count the open board. */
  public static long bytesPerThread(int size) {
    return isJoined(size) ? JoinParts.bytesPerThread(size) : 16 << 10;
  }

  /** Returns an upper bound on the heap that counting the open board needs on one thread. */
  public static long bytesNeeded(int size) {
    return bytesPerThread(size) + (isJoined(size) ? JoinParts.sharedBytes(size) + SPARE_BYTES : 0);
  }

  /** Returns whether the heap now has room to count the open board, on one thread at least. */
  public static boolean fitsInHeap(int size) {
    return threadsThatFit(size) >= 1;
  }

  static Parts split(Board board, int threads) {
    int size = board.size();
    if (!board.isOpen() || !isJoined(size)) {
      return new BacktrackingParts(board);
    }
    long spareBytes = usableHeap() - bytesNeeded(size) - (threads - 1) * bytesPerThread(size);
    Sieves sieves = size >= SMALLEST_VECTORISED ? Sieves.fastest() : Sieves.PLAIN;
    return new JoinParts(size, sieves, Math.min(spareBytes, MOST_KEPT_BYTES));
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

  private static Count countHere(Parts parts, Halt halt) {
    Parts.Counter counter = parts.newCounter(halt);
    long solutions = 0;
    for (int part = 0; part < parts.size() && !halt.getAsBoolean(); part++) {
      solutions += counter.count(part);
    }
    return new Count(solutions, !halt.hasHalted(), parts.kernel(), 1);
  }
}
