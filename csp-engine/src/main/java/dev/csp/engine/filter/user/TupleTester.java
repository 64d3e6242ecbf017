package dev.csp.engine.filter.user;

import com.google.common.primitives.Ints;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import java.util.Arrays;
import java.util.List;

/** Runs a constraint's own test on values being tried, and keeps that test inside its scope. */
public final class TupleTester implements Assignment {
  private final Constraint constraint;
  private final List<IntVar> variables;
  private final int[] scope;
  private final int[] values;
  private final boolean reified;

  /** Prepares to test {@code constraint}, which is on some of a model's {@code variables}. */
  public TupleTester(Constraint constraint, List<IntVar> variables) {
    this(constraint, variables, idsOf(constraint.scope()), false);
  }

  /**
   * Prepares to test that the 0/1 helper {@code flag}, last in the scope, says whether it holds.
   */
  public TupleTester(Constraint constraint, List<IntVar> variables, int flag) {
    this(constraint, variables, Ints.concat(idsOf(constraint.scope()), new int[] {flag}), true);
  }

  private TupleTester(Constraint constraint, List<IntVar> variables, int[] scope, boolean reified) {
    this.constraint = constraint;
    this.variables = variables;
    this.scope = scope;
    this.reified = reified;
    this.values = new int[scope.length];
  }

  /** Returns the store's numbers for {@code variables}: each once, in ascending order. */
  public static int[] idsOf(List<IntVar> variables) {
    int[] ids = new int[variables.size()];
    int filled = 0;
    for (IntVar variable : variables) {
      ids[filled++] = variable.index();
    }
    Arrays.sort(ids);
    int distinct = 0;
    for (int id : ids) {
      if (distinct == 0 || id != ids[distinct - 1]) {
        ids[distinct++] = id;
      }
    }
    return distinct == ids.length ? ids : Arrays.copyOf(ids, distinct);
  }

  /** Returns the constraint's variables, each once. The caller must not change the array. */
  public int[] scope() {
    return scope;
  }

  /** Returns the value being tried for {@code scope()[position]}. */
  public int get(int position) {
    return values[position];
  }

  /** Tries {@code value} for {@code scope()[position]}. */
  public void set(int position, int value) {
    values[position] = value;
  }

  /** Tries every variable at its smallest value. */
  public void setToMinimums(Store store) {
    for (int position = 0; position < scope.length; position++) {
      values[position] = store.min(scope[position]);
    }
  }

  /** Returns whether the values being tried satisfy the constraint. */
  public boolean passes(Store store) {
    store.meter().spend(Meter.USER_CALL + scope.length);
    return constraint.isSatisfiedBy(this) == (!reified || values[values.length - 1] == 1);
  }

  /** Removes each value at {@code position} that fails the test with the others being tried. */
  public boolean pruneFailing(Store store, int position) {
    int x = scope[position];
    for (int value = store.min(x); value <= store.max(x); value = store.next(x, value)) {
      values[position] = value;
      if (!passes(store) && !store.remove(x, value)) {
        return false;
      }
    }
    return true;
  }

  /** Returns where {@code variable} is in the scope, or throws if it is not there. */
  int positionOf(IntVar variable) {
    int position = Arrays.binarySearch(scope, variable.index());
    if (position < 0
        || variable.index() >= variables.size()
        || !variables.get(variable.index()).equals(variable)) {
      throw new IllegalArgumentException(
          constraint + " uses " + variable + ", which is not in its scope; add it to the scope");
    }
    return position;
  }

  @Override
  public int value(IntVar variable) {
    return values[positionOf(variable)];
  }
}
