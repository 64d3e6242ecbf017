package dev.csp.puzzle.deduce;

import dev.csp.engine.store.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that remain to some variables, as a key. */
final class DomainKey {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final long[] words;
  private final int hash;

  /** Reads {@code variables}, each of which must be one word of the store. */
  DomainKey(int[] variables, Store store) {
    words = new long[variables.length];
    // The usual multiplier, 31, would send most small domains to the same few buckets.
    long mixed = 0;
    for (int i = 0; i < words.length; i++) {
      words[i] = store.word(variables[i]);
      mixed = (Long.rotateLeft(mixed, Integer.SIZE) + words[i]) * MIXER;
    }
    hash = Long.hashCode(mixed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DomainKey that && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
