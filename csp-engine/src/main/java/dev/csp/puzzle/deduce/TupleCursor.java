package dev.csp.puzzle.deduce;

import dev.csp.engine.store.Store;

/** Steps a tuple through the values in a store. Only the open variables change. */
final class TupleCursor {
  private TupleCursor() {}

  static void reset(int[] tuple, int[] openVariables, Store store) {
    for (int x : openVariables) {
      tuple[x] = store.min(x);
    }
  }

  /** Moves to the next tuple, and returns false after the last. */
  static boolean advance(int[] tuple, int[] openVariables, Store store) {
    for (int x : openVariables) {
      if (tuple[x] != store.max(x)) {
        tuple[x] = store.next(x, tuple[x]);
        return true;
      }
      tuple[x] = store.min(x);
    }
    return false;
  }
}
