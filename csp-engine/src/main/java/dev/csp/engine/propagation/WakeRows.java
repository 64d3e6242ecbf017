package dev.csp.engine.propagation;

import dev.csp.engine.store.Store;
import java.util.Arrays;

/** Subscriptions for any model: each variable has a row of masks for each batch that watches it. */
final class WakeRows extends Subscriptions {
  /** Variable {@code x} has the rows from {@code firstRow[x]} to before {@code firstRow[x + 1]}. */
  private final int[] firstRow;

  private final int[] batchOfRow;
  private final long[] masks;

  WakeRows(Store store, PropagationQueue queue) {
    super(store, queue);
    int variables = store.variableCount();
    int[] lastBatch = new int[variables];
    int[] starts = new int[variables + 1];

    Arrays.fill(lastBatch, -1);
    forEachWatch(
        (seat, x, changes) -> {
          starts[x + 1] += lastBatch[x] == seat >> 6 ? 0 : 1;
          lastBatch[x] = seat >> 6;
        });
    for (int x = 0; x < variables; x++) {
      starts[x + 1] += starts[x];
    }

    int[] batches = new int[starts[variables]];
    long[] woken = new long[Math.multiplyExact(KINDS, batches.length)];
    int[] rowsEnd = starts.clone();
    forEachWatch(
        (seat, x, changes) -> {
          if (rowsEnd[x] == starts[x] || batches[rowsEnd[x] - 1] != seat >> 6) {
            batches[rowsEnd[x]++] = seat >> 6;
          }
          for (int rest = changes; rest != 0; rest &= rest - 1) {
            woken[KINDS * (rowsEnd[x] - 1) + Integer.numberOfTrailingZeros(rest)] |= 1L << seat;
          }
        });
    this.firstRow = starts;
    this.batchOfRow = batches;
    this.masks = woken;
  }

  @Override
  void wakeFor(int from, int to) {
    int variables = store.variableCount();
    for (int entry = from; entry < to; entry++) {
      int x = store.loggedCell(entry);
      if (x < variables) {
        int change = store.changeAt(entry);
        for (int row = firstRow[x]; row < firstRow[x + 1]; row++) {
          queue.wake(batchOfRow[row], masks[KINDS * row + change]);
        }
      }
    }
  }
}
