package dev.csp.engine.branch;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.search.SearchState;
import dev.csp.search.ValueOrder;

/** A value order that is given by its first branch, which may be a bound. */
public interface BranchOrder extends ValueOrder {
  BranchOrder LOWER_HALF = (state, x) -> Atom.le(x, middle(state, x));
  BranchOrder UPPER_HALF = (state, x) -> Atom.ge(x, middle(state, x) + 1);

  @Override
  Atom decide(SearchState state, IntVar variable);

  /** Where only a value will do, a bound stands for the end that it keeps. */
  @Override
  default int select(SearchState state, IntVar variable) {
    Atom branch = decide(state, variable);
    return switch (branch.relation()) {
      case LE -> state.min(variable);
      case GE -> state.max(variable);
      default -> branch.value();
    };
  }

  private static int middle(SearchState state, IntVar x) {
    return (int) (((long) state.min(x) + state.max(x)) >> 1);
  }
}
