package dev.csp.engine.filter.table;

import dev.csp.constraints.Regular;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.table.Transitions.Route;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import org.jspecify.annotations.Nullable;

/**
 * An automaton, deterministic or not, accepts distinct variables. Domain consistent.
 *
 * <p>Layer {@code i} is the set of states that an accepted sequence can be in before it reads
 * variable {@code i}. A change spreads forwards and then backwards, as far as it alters the layers.
 */
public final class RegularFilter extends Filter {
  private static final long NEVER_SEEN = 0;

  private final Transitions moves;
  private final long[] accepting;
  private final int layerWords;
  private int firstLayerCell;
  private int firstSeenSizeCell;

  private final long[] reached;
  private final int[] supported;
  private final boolean[] disturbed;
  private @Nullable RegularExplainer noPath;

  public RegularFilter(int[] variables, Regular regular, Meter meter) {
    super(variables);
    this.moves = new Transitions(regular, meter);
    this.layerWords = (regular.stateCount() + 63) >> 6;
    this.accepting = new long[layerWords];
    for (int state = 0; state < regular.stateCount(); state++) {
      accepting[state >> 6] |= regular.accepts(state) ? 1L << state : 0;
    }
    this.reached = new long[layerWords];
    this.supported = new int[moves.values.length];
    this.disturbed = new boolean[variables.length];
  }

  @Override
  public void attach(Store store) {
    firstSeenSizeCell = store.allocate(scope.length, NEVER_SEEN);
    firstLayerCell = store.allocate(1, 1);
    store.allocate(layerWords - 1, 0);
    store.allocate(Math.multiplyExact(scope.length - 1, layerWords), -1);
    for (long states : accepting) {
      store.allocate(1, states);
    }
  }

  @Override
  public Cost cost() {
    return Cost.LINEAR;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    boolean spreading = false;
    for (int i = 0; i < scope.length; i++) {
      disturbed[i] = spreading || store.size(scope[i]) != store.get(firstSeenSizeCell + i);
      if (disturbed[i]) {
        if (!stepForwards(store, i)) {
          return false;
        }
        spreading = narrowToReached(store, i + 1);
      }
    }
    spreading = false;
    for (int i = scope.length - 1; i >= 0; i--) {
      if (spreading || disturbed[i]) {
        stepBackwards(store, i);
        spreading = narrowToReached(store, i);
      }
    }
    return true;
  }

  /** Finds the states of the next layer that variable {@code i} leads to, if there are any. */
  private boolean stepForwards(Store store, int i) {
    int here = startStep(store, i);
    long any = 0;
    for (int k = 0; k < moves.values.length; k++) {
      if (store.contains(scope[i], moves.values[k])) {
        for (int bundle = moves.firstBundle[k]; bundle < moves.firstBundle[k + 1]; bundle++) {
          Route route = moves.routes[bundle];
          long from = store.get(here + route.fromWord()) & moves.sources[bundle];
          long to =
              Long.rotateLeft(from, route.rotation())
                  & store.get(here + layerWords + route.toWord());
          reached[route.toWord()] |= to;
          any |= to;
        }
      }
    }
    return any != 0;
  }

  /** Finds the states of layer {@code i} that lead on, and keeps the values by which they do. */
  private void stepBackwards(Store store, int i) {
    int here = startStep(store, i);
    int x = scope[i];
    int count = 0;
    for (int k = 0; k < moves.values.length; k++) {
      if (store.contains(x, moves.values[k])) {
        long any = 0;
        for (int bundle = moves.firstBundle[k]; bundle < moves.firstBundle[k + 1]; bundle++) {
          Route route = moves.routes[bundle];
          long to = store.get(here + layerWords + route.toWord());
          long from =
              Long.rotateRight(to, route.rotation())
                  & moves.sources[bundle]
                  & store.get(here + route.fromWord());
          reached[route.fromWord()] |= from;
          any |= from;
        }
        if (any != 0) {
          supported[count++] = moves.values[k];
        }
      }
    }
    if (count < store.size(x)) {
      // Every state of the next layer was reached forwards, so a value is left.
      DomainRestriction.keepOnly(store, x, supported, count);
    }
    if (store.size(x) != store.get(firstSeenSizeCell + i)) {
      store.set(firstSeenSizeCell + i, store.size(x));
    }
  }

  /** Returns the first cell of layer {@code i}. */
  private int startStep(Store store, int i) {
    store.meter().spend(moves.routes.length + layerWords);
    for (int word = 0; word < layerWords; word++) {
      reached[word] = 0;
    }
    return firstLayerCell + i * layerWords;
  }

  /** Returns whether the layer changed. */
  private boolean narrowToReached(Store store, int layer) {
    boolean changed = false;
    for (int word = 0; word < layerWords; word++) {
      int cell = firstLayerCell + layer * layerWords + word;
      if (store.get(cell) != reached[word]) {
        store.set(cell, reached[word]);
        changed = true;
      }
    }
    return changed;
  }

  @Override
  public boolean explain(Reason reason) {
    if (noPath == null) {
      noPath = new RegularExplainer(scope, moves, accepting);
    }
    return noPath.explain(reason);
  }
}
