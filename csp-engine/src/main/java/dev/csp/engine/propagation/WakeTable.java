package dev.csp.engine.propagation;

import dev.csp.engine.store.Store;

/**
 * Subscriptions for a small model, as most puzzles are: a mask for each variable, kind of change
 * and batch. The masks of many changes are merged before any batch is woken.
 */
final class WakeTable extends Subscriptions {
  static final int MAX_BATCHES = 4;
  static final int MAX_VARIABLES = 1024;
  private static final int STRIDE = KINDS * MAX_BATCHES;

  /** After the variables comes an empty row, for the cells that are not variables. */
  private final long[] masks;

  private boolean kindMatters;

  WakeTable(Store store, PropagationQueue queue) {
    super(store, queue);
    this.masks = new long[STRIDE * (store.variableCount() + 1)];
    forEachWatch(this::watch);
  }

  private void watch(int seat, int x, int changes) {
    kindMatters |= changes != ALL_KINDS;
    for (int rest = changes; rest != 0; rest &= rest - 1) {
      masks[STRIDE * x + MAX_BATCHES * Integer.numberOfTrailingZeros(rest) + (seat >> 6)] |=
          1L << seat;
    }
  }

  @Override
  void wakeFor(int from, int to) {
    int variables = store.variableCount();
    long first = 0;
    long second = 0;
    long third = 0;
    long fourth = 0;
    for (int entry = from; entry < to; entry++) {
      int x = Math.min(store.loggedCell(entry), variables);
      int row =
          STRIDE * x + (kindMatters && x < variables ? MAX_BATCHES * store.changeAt(entry) : 0);
      first |= masks[row];
      second |= masks[row + 1];
      third |= masks[row + 2];
      fourth |= masks[row + 3];
    }
    wake(0, first);
    wake(1, second);
    wake(2, third);
    wake(3, fourth);
  }

  private void wake(int batch, long members) {
    if (members != 0) {
      queue.wake(batch, members);
    }
  }
}
