package dev.csp.engine.branch.order;

import dev.csp.engine.branch.Brancher;
import dev.csp.engine.branch.CompositeHeuristic;
import dev.csp.engine.branch.SearchView;
import dev.csp.engine.branch.ValueSelector;
import dev.csp.engine.event.BothSinks;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.VariableOrder;

/** Two orders that change places at each restart. Both hear of everything. */
public final class Alternation extends CompositeHeuristic
    implements VariableOrder, Brancher.Source {
  private VariableOrder leading;
  private VariableOrder waiting;

  public Alternation(VariableOrder first, VariableOrder second) {
    this.leading = include(first);
    this.waiting = include(second);
  }

  @Override
  public Brancher brancher(SearchView view) {
    return new ByTurns(Brancher.of(leading, view), Brancher.of(waiting, view));
  }

  private static final class ByTurns extends BothSinks implements Brancher {
    private Brancher leading;
    private Brancher waiting;

    ByTurns(Brancher first, Brancher second) {
      super(first, second);
      this.leading = first;
      this.waiting = second;
    }

    @Override
    public long decide(ValueSelector values) {
      return leading.decide(values);
    }

    @Override
    public boolean mayChooseHelpers() {
      return leading.mayChooseHelpers() || waiting.mayChooseHelpers();
    }

    @Override
    public void onRestart() {
      Brancher last = leading;
      leading = waiting;
      waiting = last;
      super.onRestart();
    }
  }

  // The rest serves when another order calls on this one.

  @Override
  public IntVar select(SearchState state) {
    return leading.select(state);
  }

  @Override
  public void onRestart(SearchState state) {
    VariableOrder last = leading;
    leading = waiting;
    waiting = last;
    super.onRestart(state);
  }
}
