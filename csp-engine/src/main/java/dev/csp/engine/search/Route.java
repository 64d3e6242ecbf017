package dev.csp.engine.search;

import static java.util.Objects.requireNonNull;

import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.store.Store;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The decisions from the root to a search's current node, kept so that what is left can be shared,
 * saved or measured. A branch is taken to hold a share of the tree in proportion to its values.
 */
public final class Route {
  /** A longer route merges the bounds on a variable, so that a huge domain cannot fill memory. */
  private static final int SHORT = 64;

  private static final int STEPS_MERGED = 8;

  /** Whether other searches may take it up. They know only the model's own variables. */
  final boolean portable;

  private int[] variables;
  private int[] values;
  private Relation[] relations;

  /** How to say the other branch of each open step, and null for any other step. */
  private @Nullable Relation[] others;

  private double[] sharesBefore;
  private double[] otherShares;
  private int size;
  private double share;

  /** Where each of the search's open choices is in the route. */
  private int[] positions = new int[16];

  /** Starts at a node that has no open step. */
  public Route(Leftover node, boolean portable) {
    this.portable = portable;
    int capacity = node.steps().size() + 16;
    variables = new int[capacity];
    values = new int[capacity];
    relations = new Relation[capacity];
    others = new Relation[capacity];
    sharesBefore = new double[capacity];
    otherShares = new double[capacity];
    share = node.nodeShare();
    for (Step step : node.steps()) {
      variables[size] = step.variable();
      relations[size] = step.relation();
      values[size] = step.value();
      keepClosedStep();
    }
  }

  /** Adds the open choice numbered {@code choice}, before it is imposed. */
  void choose(int choice, int x, Relation relation, int value, Store store) {
    if (size == variables.length) {
      grow();
    }
    if (choice == positions.length) {
      positions = Arrays.copyOf(positions, 2 * choice);
    }
    positions[choice] = size;
    variables[size] = x;
    relations[size] = relation;
    values[size] = value;
    others[size] = otherThan(x, relation, value, store);
    sharesBefore[size] = share;
    share /= relation == Relation.EQ ? store.size(x) : 2;
    otherShares[size] = sharesBefore[size] - share;
    size++;
  }

  /** Prefers a bound to a hole, since bounds can be merged. */
  private static Relation otherThan(int x, Relation relation, int value, Store store) {
    if (relation != Relation.EQ) {
      return relation == Relation.LE ? Relation.GE : Relation.LE;
    }
    return value == store.min(x) ? Relation.GE : value == store.max(x) ? Relation.LE : Relation.NE;
  }

  private int otherValue(int position) {
    Relation other = others[position];
    return values[position] + (other == Relation.GE ? 1 : other == Relation.LE ? -1 : 0);
  }

  private void grow() {
    variables = Arrays.copyOf(variables, 2 * size);
    values = Arrays.copyOf(values, 2 * size);
    relations = Arrays.copyOf(relations, 2 * size);
    others = Arrays.copyOf(others, 2 * size);
    sharesBefore = Arrays.copyOf(sharesBefore, 2 * size);
    otherShares = Arrays.copyOf(otherShares, 2 * size);
  }

  /** Goes back to the node that made the open choice numbered {@code choice}. */
  void goBackTo(int choice) {
    size = positions[choice];
    share = sharesBefore[size];
  }

  /** Takes the other branch of the choice just gone back to. */
  void refute() {
    share = otherShares[size];
    values[size] = otherValue(size);
    relations[size] = requireNonNull(others[size]);
    others[size] = null;
    keepClosedStep();
  }

  private void keepClosedStep() {
    if (size < SHORT || !mergesIntoEarlierBound()) {
      size++;
    }
  }

  private boolean mergesIntoEarlierBound() {
    for (int i = size - 1; i >= size - STEPS_MERGED && others[i] == null; i--) {
      if (variables[i] == variables[size]
          && relations[i] == relations[size]
          && relations[i] != Relation.NE) {
        values[i] = values[size];
        return true;
      }
    }
    return false;
  }

  /** Returns the other branch of the oldest open choice, which this route then no longer covers. */
  Leftover giveAway(int choice) {
    int position = positions[choice];
    List<Step> steps = steps(position);
    Relation other = requireNonNull(others[position]);
    steps.add(new Step(variables[position], other, otherValue(position), Step.CLOSED));
    others[position] = null;
    return new Leftover(steps, otherShares[position]);
  }

  /** Returns the variable of the last step, or -1. */
  int lastVariable() {
    return size == 0 ? -1 : variables[size - 1];
  }

  /** Returns the current node, and every open branch on the way to it. */
  public Leftover leftover() {
    return new Leftover(steps(size), share);
  }

  private List<Step> steps(int count) {
    List<Step> steps = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      steps.add(
          new Step(
              variables[i],
              relations[i],
              values[i],
              others[i] != null ? otherShares[i] : Step.CLOSED));
    }
    return steps;
  }
}
