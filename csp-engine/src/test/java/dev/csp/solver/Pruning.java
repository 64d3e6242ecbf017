package dev.csp.solver;

import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.SearchState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Shows what propagation does before any search. */
final class Pruning {
  private Pruning() {}

  /** Returns what {@code look} sees at the root, or nothing if propagation fails there. */
  static <T> Optional<T> atRoot(Model original, Function<SearchState, T> look) {
    Model model = original.copy();
    IntVar open = model.boolVar("keeps the search open");
    List<T> seen = new ArrayList<>();
    Solver.builder()
        .nodeLimit(1)
        .variableOrder(
            state -> {
              seen.add(look.apply(state));
              return state.isAssigned(open) ? state.unassigned().get(0) : open;
            })
        .build()
        .solve(model);
    return seen.stream().findFirst();
  }

  /** Returns the smallest and the largest value of {@code x} at the root. */
  static List<Integer> bounds(Model model, IntVar x) {
    return atRoot(model, state -> List.of(state.min(x), state.max(x))).orElseThrow();
  }

  static boolean failsAtRoot(Model model) {
    return atRoot(model, state -> true).isEmpty();
  }
}
