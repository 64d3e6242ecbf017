package dev.csp.flatzinc.search;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;
import dev.csp.solver.ValueOrders;

/**
 * Chooses values for one search: those of the warm start until there is a solution, and otherwise
 * as each variable's {@link ValueChoice} says. A free search also goes back to values that it had
 * before, in the runs between restarts that the annotations do not lead.
 */
final class AnnotatedValueOrder implements ValueOrder {
  /** Which runs go back to earlier values. */
  enum Recall {
    NEVER,
    EVERY_OTHER_RUN,
    ALWAYS
  }

  /** A wider variable is usually a time or an amount, whose old value would keep old slack. */
  private static final int MAX_RECALLED = 64;

  /** No choice of value could get far through this many, so they are halved instead. */
  static final int MAX_TRIED = 1 << 24;

  /** An end this far out is only where the range stops, and is no place to start. */
  private static final int NO_BOUND = 1 << 30;

  private final SearchStrategies strategies;
  private final Recall recall;
  private final ValueOrder recalled;
  private boolean solved;
  private boolean recalling;

  AnnotatedValueOrder(SearchState state, SearchStrategies strategies, Recall recall) {
    this.strategies = strategies;
    this.recall = recall;
    this.recalling = recall == Recall.ALWAYS;
    ValueOrder afresh = (now, x) -> valueWithin(now, asAdvised(now, x));
    this.recalled =
        recall == Recall.NEVER
            ? afresh
            : ValueOrders.solutionGuided(ValueOrders.phaseSaving(afresh)).forSearch(state);
  }

  @Override
  public int select(SearchState state, IntVar variable) {
    return valueWithin(state, decide(state, variable));
  }

  private static int valueWithin(SearchState state, Atom branch) {
    return switch (branch.relation()) {
      case LE -> state.min(branch.variable());
      case GE -> state.max(branch.variable());
      default -> branch.value();
    };
  }

  @Override
  public Atom decide(SearchState state, IntVar x) {
    Long hint = solved ? null : strategies.warmStart.get(x);
    if (hint != null && state.contains(x, hint)) {
      return Atom.eq(x, hint.intValue());
    }
    if (recalling && x.domain().size() <= MAX_RECALLED && !x.equals(strategies.objective)) {
      return Atom.eq(x, recalled.select(state, x));
    }
    return asAdvised(state, x);
  }

  private Atom asAdvised(SearchState state, IntVar x) {
    ValueChoice choice = strategies.choices[x.index()];
    if (choice != null) {
      return choice.decide(state, x);
    }
    boolean higher = strategies.higherIsBetter.get(x.index());
    boolean few = state.size(x) <= MAX_TRIED;
    if (few && (higher ? x.domain().max() : -x.domain().min()) < NO_BOUND) {
      return Atom.eq(x, higher ? state.max(x) : state.min(x));
    }
    boolean improving =
        strategies.inObjective.get(x.index())
            || (few && solved && !strategies.inObjective.isEmpty());
    boolean upwards = improving ? higher : (long) state.min(x) + state.max(x) <= 0;
    return (upwards ? ValueChoice.INDOMAIN_REVERSE_SPLIT : ValueChoice.INDOMAIN_SPLIT)
        .decide(state, x);
  }

  @Override
  public void onRestart(SearchState state) {
    recalling ^= recall == Recall.EVERY_OTHER_RUN;
  }

  @Override
  public void onSolution(SearchState state) {
    solved = true;
    recalled.onSolution(state);
  }
}
