package dev.csp.problems.colouring;

import dev.csp.model.Domain;
import dev.csp.model.Model;
import dev.csp.problems.colouring.bound.ChromaticBounds;
import dev.csp.problems.colouring.exact.ChromaticNumberSearch;
import dev.csp.problems.colouring.exact.ColouringModels;
import dev.csp.problems.colouring.graph.Colours;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.search.Limit;
import dev.csp.search.Status;
import org.jspecify.annotations.Nullable;

/**
 * Answers one request for a colouring of a graph without loops. With a chosen strategy every
 * colouring is left for the shared search to find on the plain model, so that strategies compare.
 */
final class ColouringFinder<N> {
  private final NumberedGraph<N> graph;
  private final SeededMeter meter;
  private final ChromaticBounds bounds;
  private int @Nullable [] foundPlainly;
  private boolean finished;

  ColouringFinder(NumberedGraph<N> graph, SeededMeter meter) {
    this.graph = graph;
    this.meter = meter;
    this.bounds = new ChromaticBounds(graph.adjacency());
  }

  ColouringResult<N> withColours(int k) {
    int[] colours;
    if (meter.isStrategyChosen()) {
      run(() -> decidePlainly(Math.min(k, Domain.MAX_VALUE)));
      colours = foundPlainly;
    } else {
      run(() -> reduce().decide(k));
      finished = bounds.settle(k);
      colours = bounds.upper() <= k ? bounds.best() : null;
    }
    Status withoutColouring = finished ? Status.UNSATISFIABLE : Status.UNKNOWN;
    return result(colours == null ? withoutColouring : Status.SOLVED, colours, k);
  }

  ColouringResult<N> withFewestColours() {
    if (meter.isStrategyChosen()) {
      run(this::descendPlainly);
    } else {
      run(this::descend);
      finished = bounds.meet();
    }
    return result(bounds.meet() ? Status.OPTIMAL : Status.SOLVED, bounds.best(), bounds.upper());
  }

  private void run(Runnable work) {
    meter.attempt(
        () -> {
          work.run();
          finished = true;
        });
  }

  private ChromaticNumberSearch reduce() {
    return new ChromaticNumberSearch(graph.adjacency(), bounds, meter);
  }

  private void descend() {
    reduce().minimise(meter.solutionLimit());
    if (!bounds.meet()) {
      meter.stop(Limit.SOLUTIONS);
    }
  }

  /** The heuristics say only where to start and when to stop. */
  private void descendPlainly() {
    reduce();
    int k = bounds.upper();
    for (long found = 0; k >= bounds.lower(); found++) {
      checkSolutionLimit(found);
      decidePlainly(k);
      if (foundPlainly != null) {
        k = Math.min(k, Colours.highest(foundPlainly)) - 1;
      }
    }
  }

  private void decidePlainly(int k) {
    Model model = ColouringModels.plain(graph, k, meter);
    int[] colours =
        ColouringModels.colours(model, meter.solve(model, ColouringModels.TO_FIND, Long.MAX_VALUE));
    if (colours == null) {
      bounds.needs(k + 1);
    } else {
      foundPlainly = Colours.withoutGaps(colours);
      bounds.offer(colours);
    }
  }

  private void checkSolutionLimit(long found) {
    if (found >= meter.solutionLimit()) {
      meter.stop(Limit.SOLUTIONS);
    }
  }

  private ColouringResult<N> result(Status status, int @Nullable [] colours, int allowed) {
    if (colours != null) {
      Colours.checkProper(graph.adjacency(), colours, allowed);
    }
    return new ColouringResult<>(graph, status, colours, bounds.lower(), meter.report(finished));
  }
}
