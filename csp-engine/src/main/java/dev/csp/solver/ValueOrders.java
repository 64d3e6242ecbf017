package dev.csp.solver;

import dev.csp.engine.branch.BranchOrder;
import dev.csp.engine.branch.BuiltInValueOrder;
import dev.csp.engine.branch.SavedValues;
import dev.csp.engine.branch.SavedValues.Memory;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The built-in value orders. A value order is a heuristic that chooses which of a variable's
 * remaining values the search tries first. Ties go to the smaller value. Each order prints as its
 * name on the command line.
 */
public final class ValueOrders {
  private static final ValueOrder LOWER_HALF =
      ValueOrder.perSearch("lower-half-first", state -> BranchOrder.LOWER_HALF);
  private static final ValueOrder UPPER_HALF =
      ValueOrder.perSearch("upper-half-first", state -> BranchOrder.UPPER_HALF);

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

  /** Tries first the value that is nearest to the middle of the variable's declared range. */
  public static ValueOrder middle() {
    return BuiltInValueOrder.MIDDLE;
  }

  /** Tries the middle one of the values that are left. */
  public static ValueOrder median() {
    return BuiltInValueOrder.MEDIAN;
  }

  /** Halves the range that is left, and tries the lower half first. This is domain splitting. */
  public static ValueOrder lowerHalfFirst() {
    return LOWER_HALF;
  }

  /** Halves the range that is left, and tries the upper half first. */
  public static ValueOrder upperHalfFirst() {
    return UPPER_HALF;
  }

  /**
   * Tries first the branch that {@code first} returns, as {@link ValueOrder#decide} describes it.
   *
   * <pre>{@code
   * ValueOrder notTheLeast = ValueOrders.branching((state, x) -> Atom.ge(x, state.min(x) + 1));
   * }</pre>
   */
  public static ValueOrder branching(BiFunction<SearchState, IntVar, Atom> first) {
    BranchOrder order = first::apply;
    return order;
  }

  /**
   * Tries first the value that removes the fewest values from the other variables, as counted by
   * {@link SearchState#valuesLostBy}. Only the variable's smallest 1,024 values are considered.
   * This is least constraining value (LCV), a look-ahead value ordering (Frost and Dechter, 1995).
   */
  public static ValueOrder leastConstraining() {
    return BuiltInValueOrder.LEAST_CONSTRAINING;
  }

  /** Tries a remaining value at random. The same seed gives the same choices. */
  public static ValueOrder random() {
    return BuiltInValueOrder.RANDOM;
  }

  /**
   * Tries first the value that the variable has in the latest solution. If there is no solution
   * yet, or that value has been removed, {@code order} chooses. This is solution-based phase saving
   * (Demirović, Chu and Stuckey, 2018).
   */
  public static ValueOrder solutionGuided(ValueOrder order) {
    return saving("solution-guided", Memory.SOLUTION, order);
  }

  /**
   * Tries first the value that the variable had before the search last backtracked over it. If it
   * has never had one, or that value has been removed, {@code order} chooses. This is phase saving
   * (Pipatsrisawat and Darwiche, 2007).
   */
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

  /** Returns the orders that the command line and the lab offer. */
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
