package dev.csp.plugin;

import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * A count divided into independent parts, numbered from 0, whose values add up to the total. The
 * solver shares them among threads, keeps checkpoints of them and reports progress.
 *
 * <p>What each number stands for must depend on the model and the assumptions alone, and not on the
 * machine or the number of threads. Several threads use one instance, and so may several runs: only
 * its own {@code stop} may cut a counter short.
 */
public interface Parts {
  /**
   * Returns one word that names this way of numbering. Checkpoints record it, so it must change
   * whenever the numbering does.
   */
  String scheme();

  /** Returns the number of parts. */
  int size();

  /** Returns the most threads that are worth using, or that fit in memory. */
  default int maxThreads() {
    return Integer.MAX_VALUE;
  }

  /** Returns numbers and words to add to the statistics. */
  default Map<String, Object> details() {
    return Map.of();
  }

  /**
   * Returns a counter for one thread.
   *
   * @param stop is to be asked every few milliseconds, and stays true once it is true
   */
  Counter newCounter(BooleanSupplier stop);

  /** Counts one part after another. */
  @FunctionalInterface
  interface Counter {
    /** Returns the value of a part, or a lower bound on it if told to stop meanwhile. */
    long count(int part);
  }
}
