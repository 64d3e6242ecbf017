package dev.csp.solver;

import dev.csp.engine.branch.BuiltInValueOrder;
import dev.csp.engine.branch.SavedValues;
import dev.csp.engine.branch.SavedValues.Memory;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;
import java.util.List;

/**
 * The built-in value orders. Ties go to the smaller value. Each prints as its name on the command
 * line.
 */
public final class ValueOrders {
  private ValueOrders() {}

  /** Rates a value that a variable still has. */
  @FunctionalInterface
  public interface Score {
    /** Returns the rating of {@code value}. */
    double of(SearchState state, IntVar variable, int value);
  }

  /** Tries the smallest value first. */
  public static ValueOrder ascending() {
    return BuiltInValueOrder.ASCENDING;
  }

  /** Tries the largest value first. */
  public static ValueOrder descending() {
    return BuiltInValueOrder.DESCENDING;
  }

  /** Works outwards from the middle of the range that the variable was given. */
  public static ValueOrder middle() {
    return BuiltInValueOrder.MIDDLE;
  }

  /**
   * Tries first the value that costs the other variables the fewest values, by {@link
   * SearchState#valuesLostBy}. It weighs at most the smallest 1,024 values.
   */
  public static ValueOrder leastConstraining() {
    return BuiltInValueOrder.LEAST_CONSTRAINING;
  }

  /** Tries any remaining value, as the solver's seed decides. */
  public static ValueOrder random() {
    return BuiltInValueOrder.RANDOM;
  }

  /** Tries a variable's value in the latest solution, and otherwise follows {@code order}. */
  public static ValueOrder solutionGuided(ValueOrder order) {
    return saving("solution-guided", Memory.SOLUTION, order);
  }

  /** Tries the value that a variable last had, and otherwise follows {@code order}. */
  public static ValueOrder phaseSaving(ValueOrder order) {
    return saving("phase-saving", Memory.LATEST, order);
  }

  private static ValueOrder saving(String name, Memory memory, ValueOrder order) {
    return ValueOrder.perSearch(
        order.equals(ascending()) ? name : name + ", then " + order,
        state -> new SavedValues(state, memory, x -> true, order));
  }

  /**
   * Tries the value with the smallest {@code score}. Every remaining value is rated each time.
   *
   * <pre>{@code
   * ValueOrder nearNoon = ValueOrders.smallest((state, meeting, hour) -> Math.abs(hour - 12));
   * }</pre>
   */
  public static ValueOrder smallest(Score score) {
    return (state, x) -> {
      int best = state.min(x);
      double lowest = Double.POSITIVE_INFINITY;
      for (int value = best; value <= state.max(x); value = state.next(x, value)) {
        double rating = score.of(state, x, value);
        if (rating < lowest) {
          lowest = rating;
          best = value;
        }
      }
      return best;
    };
  }

  /** Tries the value with the largest {@code score}. Every remaining value is rated each time. */
  public static ValueOrder largest(Score score) {
    return smallest((state, x, value) -> -score.of(state, x, value));
  }

  /** Returns every built-in order. */
  public static List<ValueOrder> all() {
    return List.of(
        ascending(),
        descending(),
        middle(),
        leastConstraining(),
        solutionGuided(ascending()),
        phaseSaving(ascending()),
        random());
  }
}
