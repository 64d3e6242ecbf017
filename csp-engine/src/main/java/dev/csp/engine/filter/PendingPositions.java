package dev.csp.engine.filter;

import dev.csp.engine.store.Store;
import java.util.stream.IntStream;

/**
 * The positions of a scope that a filter must still look at. One that is dropped comes back when
 * the search backtracks.
 */
public final class PendingPositions {
  private final int[] positions;
  private int countCell;

  /** Starts with the positions from 0 to {@code count - 1}. */
  public PendingPositions(int count) {
    this.positions = IntStream.range(0, count).toArray();
  }

  public void attach(Store store) {
    countCell = store.allocate(1, positions.length);
  }

  /** Returns an array that starts with the pending positions. The caller must not change it. */
  public int[] positions() {
    return positions;
  }

  public int count(Store store) {
    return (int) store.get(countCell);
  }

  /** Drops the position at {@code index}, and puts the last one in its place. */
  public void drop(Store store, int index) {
    int last = count(store) - 1;
    int dropped = positions[index];
    positions[index] = positions[last];
    positions[last] = dropped;
    store.set(countCell, last);
  }
}
