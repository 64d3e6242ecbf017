package dev.csp.search;

import dev.csp.model.IntVar;
import java.util.function.Function;

/**
 * Chooses the value to try first.
 *
 * <pre>{@code
 * ValueOrder zeroIfPossible = (state, x) -> state.contains(x, 0) ? 0 : state.min(x);
 * }</pre>
 */
@FunctionalInterface
public interface ValueOrder extends Heuristic {
  /** Returns one of the remaining values of {@code variable}. There are at least two. */
  int select(SearchState state, IntVar variable);

  /** Returns the order for one search. One that remembers anything must return a new object. */
  default ValueOrder forSearch(SearchState state) {
    return this;
  }

  /**
   * Returns an order that {@code factory} makes afresh for each search, printing as {@code name}.
   */
  static ValueOrder perSearch(String name, Function<SearchState, ValueOrder> factory) {
    return new ValueOrder() {
      @Override
      public ValueOrder forSearch(SearchState state) {
        return factory.apply(state);
      }

      @Override
      public int select(SearchState state, IntVar variable) {
        return forSearch(state).select(state, variable);
      }

      @Override
      public String toString() {
        return name;
      }
    };
  }
}
