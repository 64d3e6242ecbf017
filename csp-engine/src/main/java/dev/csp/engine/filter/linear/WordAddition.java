package dev.csp.engine.filter.linear;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;

/** An {@link Addition} of three words. Domain consistent. */
public final class WordAddition extends Addition {
  /** Adding this to the positions of two addends gives the position of their sum. */
  private long gap;

  public WordAddition(int sum, int first, int second, long offset) {
    super(sum, first, second, offset);
  }

  @Override
  public void attach(Store store) {
    gap = offset + store.base(first) + store.base(second) - store.base(sum);
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    boolean firstIsSmaller = Long.bitCount(store.word(first)) <= Long.bitCount(store.word(second));
    int walked = firstIsSmaller ? first : second;
    int shifted = firstIsSmaller ? second : first;
    long sums = store.word(sum);
    long others = store.word(shifted);
    long keptSums = 0;
    long keptOthers = 0;
    long keptWalked = 0;
    for (long rest = store.word(walked); rest != 0; rest &= rest - 1) {
      long distance = gap + Bits.lowest(rest);
      long reached = sums & Bits.shift(others, distance);
      keptSums |= reached;
      keptOthers |= Bits.shift(reached, -distance);
      keptWalked |= reached == 0 ? 0 : rest & -rest;
    }
    return store.retain(sum, keptSums)
        && store.retain(shifted, keptOthers)
        && store.retain(walked, keptWalked);
  }
}
