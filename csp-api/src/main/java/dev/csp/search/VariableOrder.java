package dev.csp.search;

import dev.csp.model.IntVar;
import java.util.function.Function;

/**
 * Chooses the variable to branch on.
 *
 * <pre>{@code
 * VariableOrder smallestValueFirst =
 *     state -> Collections.min(state.unassigned(), Comparator.comparing(state::min));
 * }</pre>
 */
@FunctionalInterface
public interface VariableOrder extends Heuristic {
  /** Returns an unassigned variable. There is always at least one. */
  IntVar select(SearchState state);

  /** Returns the order for one search. One that remembers anything must return a new object. */
  default VariableOrder forSearch(SearchState state) {
    return this;
  }

  /**
   * Returns an order that {@code factory} makes afresh for each search, printing as {@code name}.
   */
  static VariableOrder perSearch(String name, Function<SearchState, VariableOrder> factory) {
    return new VariableOrder() {
      @Override
      public VariableOrder forSearch(SearchState state) {
        return factory.apply(state);
      }

      @Override
      public IntVar select(SearchState state) {
        return forSearch(state).select(state);
      }

      @Override
      public String toString() {
        return name;
      }
    };
  }
}
