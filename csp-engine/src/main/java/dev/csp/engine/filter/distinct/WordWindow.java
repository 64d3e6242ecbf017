package dev.csp.engine.filter.distinct;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import java.util.Optional;

/** Shows the values of several words, each plus its offset, as bits of one common word. */
public final class WordWindow {
  private final int[] variables;
  private final long low;
  private final long[] shifts;

  private WordWindow(Store store, int[] variables, long[] offsets, long low) {
    this.variables = variables;
    this.low = low;
    this.shifts = new long[variables.length];
    for (int i = 0; i < shifts.length; i++) {
      shifts[i] = store.base(variables[i]) + offsets[i] - low;
    }
  }

  /** Returns a window, if all the values fit one. */
  public static Optional<WordWindow> over(Store store, int[] variables, long[] offsets) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < variables.length; i++) {
      low = Math.min(low, store.min(variables[i]) + offsets[i]);
      high = Math.max(high, store.max(variables[i]) + offsets[i]);
      if (!store.isWord(variables[i]) || high >= low + Long.SIZE) {
        return Optional.empty();
      }
    }
    return Optional.of(new WordWindow(store, variables, offsets, low));
  }

  /** Returns the bit that stands for {@code value}, or 0 if it is outside the window. */
  long bitOf(long value) {
    return Bits.bit(value - low);
  }

  public long values(Store store, int position) {
    return Bits.shift(store.word(variables[position]), shifts[position]);
  }

  /** Keeps only the values in {@code mask}, and returns false if there is none. */
  public boolean retain(Store store, int position, long mask) {
    return store.retain(variables[position], Bits.shift(mask, -shifts[position]));
  }
}
