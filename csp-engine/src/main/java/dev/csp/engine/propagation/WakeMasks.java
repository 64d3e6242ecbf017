package dev.csp.engine.propagation;

import dev.csp.engine.store.Store;

/** Subscriptions where one batch holds all the watchers, and each watches every change. */
final class WakeMasks extends Subscriptions {
  /** A mask for each variable, then an empty one for the cells that are not variables. */
  private final long[] masks;

  private int batch = PropagationQueue.NONE;

  WakeMasks(Store store, PropagationQueue queue) {
    super(store, queue);
    this.masks = new long[store.variableCount() + 1];
    forEachWatch(this::watch);
  }

  private void watch(int seat, int x, int unusedChanges) {
    masks[x] |= 1L << seat;
    batch = seat >> 6;
  }

  @Override
  void wakeFor(int from, int to) {
    if (batch != PropagationQueue.NONE) {
      long woken = 0;
      for (int entry = from; entry < to; entry++) {
        woken |= masks[Math.min(store.loggedCell(entry), masks.length - 1)];
      }
      queue.wake(batch, woken);
    }
  }
}
