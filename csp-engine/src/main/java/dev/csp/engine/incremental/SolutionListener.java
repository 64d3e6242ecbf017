package dev.csp.engine.incremental;

import dev.csp.search.SearchListener;
import dev.csp.search.Solution;
import java.util.function.Consumer;

/** A listener that is known not to watch the search tree. */
public record SolutionListener(Consumer<? super Solution> action) implements SearchListener {
  @Override
  public void onSolution(Solution solution) {
    action.accept(solution);
  }
}
