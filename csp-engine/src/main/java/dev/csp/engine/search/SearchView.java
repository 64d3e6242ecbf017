package dev.csp.engine.search;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ObjectArrays;
import dev.csp.engine.propagation.PropagationEngine;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.StoreView;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import dev.csp.search.SearchState;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One compiled model as heuristics see it. The built-in ones read the store behind it directly. */
public final class SearchView extends StoreView implements SearchState {
  final PropagationEngine inference;
  final Unassigned unassigned;

  /** Room for the numbers of all the model's variables, for any one caller at a time. */
  final int[] scratch;

  private final Model model;
  private @Nullable Degrees degrees;
  private boolean learns;
  private IntConsumer[] undoWatchers = {};
  private RandomGenerator random = new SplittableRandom(0);

  public SearchView(Model model, PropagationEngine inference) {
    super(inference.store(), ImmutableList.copyOf(model.variables()));
    this.model = model;
    this.inference = inference;
    this.unassigned = inference.unassigned();
    this.scratch = new int[model.variables().size()];
  }

  /** Returns the view behind {@code state}, which a built-in heuristic was given. */
  static SearchView of(SearchState state) {
    if (state instanceof SearchView view) {
      return view;
    }
    throw new IllegalArgumentException(
        "A built-in heuristic needs the SearchState that the solver passed, not " + state);
  }

  Store store() {
    return store;
  }

  /** Readies the view for a new search. */
  void reset(Plan plan) {
    random = new SplittableRandom(plan.seed());
    learns = plan.strategy().learning().orElseThrow();
    undoWatchers = new IntConsumer[0];
  }

  void stopLearning() {
    learns = false;
  }

  boolean learns() {
    return learns;
  }

  /** Has {@code watcher} told of each fixed variable just before the search frees it. */
  void watchUndoing(IntConsumer watcher) {
    undoWatchers = ObjectArrays.concat(undoWatchers, watcher);
  }

  /** Says that so many levels of the store are about to be popped. */
  void beforeUndoing(int levels) {
    if (undoWatchers.length == 0) {
      return;
    }
    for (int entry = store.startOfLast(levels); entry < store.logSize(); entry++) {
      int x = store.loggedCell(entry);
      if (x < store.variableCount() && store.isFixed(x)) {
        for (IntConsumer watcher : undoWatchers) {
          watcher.accept(x);
        }
      }
    }
  }

  Degrees degrees() {
    if (degrees == null) {
      degrees = new Degrees(model, unassigned, store.meter());
    }
    return degrees;
  }

  @Override
  public List<IntVar> unassigned() {
    int count = unassigned.collect(scratch);
    List<IntVar> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      list.add(variables().get(scratch[i]));
    }
    return list;
  }

  @Override
  public boolean isAssigned(IntVar variable) {
    return !unassigned.contains(idOf(variable));
  }

  @Override
  public int degree(IntVar variable) {
    degrees().forget();
    return degrees().current(idOf(variable));
  }

  @Override
  public long valuesLostBy(Atom decision) {
    return valuesLostBy(idOf(decision.variable()), decision.relation(), decision.value());
  }

  long valuesLostBy(int x, Relation relation, int value) {
    long before = valuesOfOthers(x);
    store.push();
    long lost =
        inference.lookAhead(x, relation, value) ? before - valuesOfOthers(x) : Long.MAX_VALUE;
    store.pop();
    return lost;
  }

  private long valuesOfOthers(int x) {
    store.meter().spend(scratch.length);
    long total = -store.size(x);
    for (int y = 0; y < scratch.length; y++) {
      total += store.size(y);
    }
    return total;
  }

  @Override
  public RandomGenerator random() {
    return random;
  }
}
