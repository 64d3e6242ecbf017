package dev.csp.engine.filter.distinct;

import dev.csp.engine.store.Store;
import java.util.OptionalLong;

/**
 * Gives as many terms as possible a value of their own, their <em>mate</em>. Mates are kept between
 * runs as hints, so backtracking need not restore them.
 *
 * <p>A largest matching sorts the terms into three kinds. A <em>crowded</em> one competes for too
 * few values, and could be the one left out. A <em>loose</em> one can move to a value that is no
 * term's mate, if need be by pushing others along. The rest form Hall sets, each of which uses up
 * its values.
 */
public interface Matching {
  /**
   * Returns a matching of the terms {@code variables[i] + offsets[i]}, in which any number of them
   * may have {@code exempt}.
   */
  static Matching of(Store store, int[] variables, long[] offsets, OptionalLong exempt) {
    return WordWindow.over(store, variables, offsets)
        .<Matching>map(window -> new WordMatching(window, variables.length, exempt))
        .orElseGet(() -> new WideMatching(variables, offsets, exempt));
  }

  /** Matches the first {@code count} of {@code terms}, and returns how many are left out. */
  int match(Store store, int[] terms, int count);

  /**
   * Straight after {@link #match} on the same terms, removes each value whose use would leave one
   * more term out. Returns false if that empties a domain.
   */
  boolean prune(Store store, int[] terms, int count);
}
