package dev.csp.puzzle;

import dev.csp.engine.store.Store;

/** Steps a tuple through the values in a store. The wheels are the variables that turn. */
final class Odometer {
  private Odometer() {}

  static void reset(int[] tuple, int[] wheels, Store store) {
    for (int x : wheels) {
      tuple[x] = store.min(x);
    }
  }

  /** Moves to the next tuple, and returns false after the last. */
  static boolean advance(int[] tuple, int[] wheels, Store store) {
    for (int x : wheels) {
      if (tuple[x] != store.max(x)) {
        tuple[x] = store.next(x, tuple[x]);
        return true;
      }
      tuple[x] = store.min(x);
    }
    return false;
  }
}
