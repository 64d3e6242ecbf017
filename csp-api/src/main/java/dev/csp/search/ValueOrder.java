package dev.csp.search;

import dev.csp.model.Atom;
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

  /**
   * Returns the branch to try first under {@link Branching#BINARY}. By default that gives {@code
   * variable} the selected value. An order may return a bound instead, such as {@code
   * Atom.le(variable, middle)}. The bound must keep some of the remaining values, but not all.
   */
  default Atom decide(SearchState state, IntVar variable) {
    return Atom.eq(variable, select(state, variable));
  }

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
      public Atom decide(SearchState state, IntVar variable) {
        return forSearch(state).decide(state, variable);
      }

      @Override
      public String toString() {
        return name;
      }
    };
  }
}
