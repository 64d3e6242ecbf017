package dev.csp.engine.branch;

import dev.csp.engine.store.Store;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;
import java.util.Locale;

/** The value orders that remember nothing. Ties go to the smaller value. */
public enum BuiltInValueOrder implements ValueOrder {
  ASCENDING {
    @Override
    int choose(SearchView view, int x) {
      return view.store().min(x);
    }
  },

  DESCENDING {
    @Override
    int choose(SearchView view, int x) {
      return view.store().max(x);
    }
  },

  MIDDLE {
    @Override
    int choose(SearchView view, int x) {
      IntVar variable = view.variables().get(x);
      long twiceMiddle = variable.lowerBound() + variable.upperBound();
      int middle = (int) (twiceMiddle >> 1);
      int below = view.store().previous(x, middle + 1);
      int above = view.store().next(x, middle);
      if (below == Integer.MIN_VALUE || above == Integer.MAX_VALUE) {
        return below == Integer.MIN_VALUE ? above : below;
      }
      return (long) below + above >= twiceMiddle ? below : above;
    }
  },

  MEDIAN {
    @Override
    int choose(SearchView view, int x) {
      return view.store().valueAt(x, (view.store().size(x) - 1) / 2);
    }
  },

  LEAST_CONSTRAINING {
    @Override
    int choose(SearchView view, int x) {
      Store store = view.store();
      int best = store.min(x);
      long fewestLost = Long.MAX_VALUE;
      int value = best;
      for (int tried = 0; tried < MAX_TRIED && value <= store.max(x) && fewestLost > 0; tried++) {
        long lost = view.valuesLostBy(x, Relation.EQ, value);
        if (lost < fewestLost) {
          fewestLost = lost;
          best = value;
        }
        value = store.next(x, value);
      }
      return best;
    }
  },

  RANDOM {
    @Override
    int choose(SearchView view, int x) {
      return view.store().valueAt(x, view.random().nextLong(view.store().size(x)));
    }
  };

  private static final int MAX_TRIED = 1024;

  abstract int choose(SearchView view, int x);

  @Override
  public int select(SearchState state, IntVar variable) {
    SearchView view = SearchView.of(state);
    return choose(view, view.idOf(variable));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
