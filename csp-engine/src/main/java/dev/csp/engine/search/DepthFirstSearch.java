package dev.csp.engine.search;

import dev.csp.engine.propagation.Inference;
import dev.csp.engine.store.Meter;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Atom;
import dev.csp.model.Relation;
import dev.csp.search.Branching;
import dev.csp.search.Limit;
import dev.csp.search.SearchListener;
import dev.csp.search.Statistics;
import dev.csp.search.Strategy;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Choose, propagate, undo: the one search that every model shares. It pauses at each solution.
 *
 * <p>Only a decision with an alternative left takes a level of the store. The last alternative runs
 * on its parent's level, so memory follows the open choices and not the length of the path.
 */
public final class DepthFirstSearch {
  private static final int NODE_WORK = 16;

  private final SearchView view;
  private final Inference inference;
  private final Store store;
  private final Heuristics heuristics;
  private final List<Atom> assumptions;
  private final @Nullable Projection projection;
  private final Branching branching;
  private final List<SearchListener> listeners;
  private final boolean observed;
  private final long nodeLimit;
  private final ConflictList conflict;

  // The open choices, oldest first: the atom tried, and the depth of the node that tried it.
  private int[] chosenVariables = new int[16];
  private Relation[] chosenRelations = new Relation[16];
  private int[] chosenValues = new int[16];
  private int[] chosenAtDepth = new int[16];
  private int openChoices;

  private int depth;
  private boolean alive;
  private long decisions;
  private long failures;
  private int maxDepth;

  /** Prepares to search with a {@code strategy} in which every part is chosen. */
  public DepthFirstSearch(
      SearchView view,
      Query query,
      Strategy strategy,
      long seed,
      long nodeLimit,
      List<SearchListener> listeners) {
    view.reseed(seed);
    this.view = view;
    this.inference = view.inference;
    this.store = view.store();
    this.heuristics = new Heuristics(view, strategy, query.hints());
    this.assumptions = query.assumptions();
    this.projection =
        query.distinctOn() == null
            ? null
            : new Projection(query.distinctOn(), view.unassigned.modelWords());
    this.branching = strategy.branching().orElseThrow();
    this.listeners = listeners;
    this.observed = !listeners.isEmpty();
    this.nodeLimit = nodeLimit;
    this.conflict = new ConflictList(view.variables());
  }

  /** Enters the root: the propagated model, which may have failed, with the assumptions imposed. */
  public void start(boolean modelAlive) {
    store.push();
    alive = modelAlive && inference.assume(assumptions);
    if (!alive) {
      recordFailure();
    }
  }

  /** Moves to the next solution, leaving it in the store. Returns false if there are no more. */
  public boolean nextSolution() {
    boolean consistent = alive;
    alive = false;
    // Other ways to complete the last solution would not count as different.
    while (projection != null
        && openChoices > 0
        && !projection.contains(chosenVariables[openChoices - 1])) {
      store.pop();
      openChoices--;
    }
    while (true) {
      if (!consistent) {
        if (openChoices == 0) {
          return false;
        }
        consistent = backtrack();
        continue;
      }
      int first = view.unassigned.first();
      if (first == Unassigned.NONE) {
        heuristics.onSolution();
        return true;
      }
      if (projection != null) {
        projection.focus(view.unassigned);
      }
      // Filters nearly always fix the helper variables; any that they leave are settled last.
      consistent =
          first < view.scratch.length
              ? branchOn(heuristics.chooseVariable())
              : choose(first, Relation.EQ, store.min(first));
    }
  }

  /** Undoes the whole search, so that the compiled model can serve another. */
  public void finish() {
    view.unassigned.offerOnly(null);
    while (store.level() > 0) {
      store.pop();
    }
  }

  private boolean branchOn(int x) {
    if (store.isFixed(x)) {
      return enter(x, Relation.EQ, store.min(x));
    }
    int value = heuristics.chooseValue(x);
    if (branching != Branching.SPLIT) {
      return choose(x, Relation.EQ, value);
    }
    int middle = (int) (((long) store.min(x) + store.max(x)) >> 1);
    return value <= middle ? choose(x, Relation.LE, middle) : choose(x, Relation.GE, middle + 1);
  }

  private boolean choose(int x, Relation relation, int value) {
    if (openChoices == chosenVariables.length) {
      chosenVariables = Arrays.copyOf(chosenVariables, 2 * openChoices);
      chosenRelations = Arrays.copyOf(chosenRelations, 2 * openChoices);
      chosenValues = Arrays.copyOf(chosenValues, 2 * openChoices);
      chosenAtDepth = Arrays.copyOf(chosenAtDepth, 2 * openChoices);
    }
    chosenVariables[openChoices] = x;
    chosenRelations[openChoices] = relation;
    chosenValues[openChoices] = value;
    chosenAtDepth[openChoices++] = depth;
    store.push();
    return enter(x, relation, value);
  }

  private boolean backtrack() {
    store.pop();
    int x = chosenVariables[--openChoices];
    int value = chosenValues[openChoices];
    Relation relation = chosenRelations[openChoices];
    depth = chosenAtDepth[openChoices];
    if (observed) {
      listeners.forEach(listener -> listener.onBacktrack(depth));
    }
    if (relation != Relation.EQ) {
      return relation == Relation.LE
          ? enter(x, Relation.GE, value + 1)
          : enter(x, Relation.LE, value - 1);
    }
    if (branching != Branching.EACH_VALUE || x >= view.scratch.length) {
      return enter(x, Relation.NE, value);
    }
    // Nothing is inferred from a value that has been tried: fixing the next wakes every filter.
    store.remove(x, value);
    if (!store.isFixed(x)) {
      store.markAllRead();
    }
    return branchOn(x);
  }

  private boolean enter(int x, Relation relation, int value) {
    if (decisions == nodeLimit) {
      throw new Stopped(Limit.NODES);
    }
    store.meter().spend(NODE_WORK);
    decisions++;
    maxDepth = Math.max(maxDepth, ++depth);
    if (observed && x < view.scratch.length) {
      store.meter().spend(Meter.USER_CALL);
      Atom decision = new Atom(view.variables().get(x), relation, value);
      listeners.forEach(listener -> listener.onDecision(decision, depth));
    }
    if (inference.decide(x, relation, value)) {
      return true;
    }
    recordFailure();
    return false;
  }

  private void recordFailure() {
    failures++;
    if (observed || heuristics.mayAdapt()) {
      conflict.fill(inference.conflict());
      heuristics.onFailure(conflict);
      for (int i = 0; i < listeners.size(); i++) {
        listeners.get(i).onFailure(List.copyOf(conflict));
      }
    }
  }

  /** Adds the figures of the search tree to {@code statistics}. */
  public void describe(Statistics.Builder statistics) {
    statistics.decisions(decisions).failures(failures).maxDepth(maxDepth);
  }
}
