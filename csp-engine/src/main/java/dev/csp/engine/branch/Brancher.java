package dev.csp.engine.branch;

import dev.csp.engine.event.EventSink;
import dev.csp.engine.reason.Facts;
import dev.csp.search.VariableOrder;

/**
 * Chooses the next decision, which is a fact: a value, a bound, or the order of two tasks. It
 * adapts to the search through the events that it hears.
 */
public interface Brancher extends EventSink {
  /**
   * Returns the fact to try first, {@linkplain Facts#byValue by value}. Some variable of the model
   * is still unassigned.
   */
  long decide(ValueSelector values);

  /** Returns whether a decision may be about one of the helpers. */
  default boolean mayChooseHelpers() {
    return false;
  }

  /** An order that has a better way to branch than through {@link VariableOrder#select}. */
  interface Source {
    Brancher brancher(SearchView view);
  }

  /** Returns the brancher for an order that {@link VariableOrder#forSearch} has given. */
  static Brancher of(VariableOrder order, SearchView view) {
    return order instanceof Source source ? source.brancher(view) : new OrderBrancher(order, view);
  }
}
