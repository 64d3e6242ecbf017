package dev.csp.problems.colouring;

import dev.csp.model.Model;
import dev.csp.search.Result;
import dev.csp.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Tightens {@link Bounds} by heuristics and reductions, and searches only what they leave. */
final class ReducedSearch {
  private final Adjacency graph;
  private final Bounds bounds;
  private final Budget budget;
  private final Peeling peeling;

  /** Starts by tightening the bounds as far as is possible without search. */
  ReducedSearch(Adjacency graph, Bounds bounds, Budget budget) {
    this.graph = graph;
    this.bounds = bounds;
    this.budget = budget;
    if (!bounds.meet()) {
      bounds.offer(Dsatur.colour(graph, budget));
      bounds.needs(Math.min(3, bounds.upper()));
    }
    peeling = new Peeling(graph, budget);
    if (!bounds.meet()) {
      bounds.needs(CliqueFinder.find(graph, peeling, bounds.upper(), budget).length);
    }
  }

  /** Returns the bounds that need no search. */
  static Bounds estimate(Adjacency graph) {
    return new ReducedSearch(graph, new Bounds(graph), Budget.unlimited()).bounds;
  }

  Peeling peeling() {
    return peeling;
  }

  /** Moves one of the bounds so that they settle whether {@code k} colours are enough. */
  void decide(int k) {
    if (bounds.settle(k)) {
      return;
    }
    int[] colours = new int[graph.size()];
    for (Peeling.Component component : peeling.components(k)) {
      int[] found = colour(component.graph, component.read(bounds.best()), k);
      if (found == null) {
        bounds.needs(k + 1);
        return;
      }
      component.write(found, colours);
    }
    peeling.colourOutsideCore(k, colours);
    bounds.offer(colours);
  }

  /** Returns a colouring of one component with at most {@code k} colours, if there is one. */
  private int @Nullable [] colour(Adjacency component, int[] known, int k) {
    budget.spend(known.length);
    if (Colours.highest(known) <= k) {
      return known;
    }
    int[] greedy = Dsatur.colour(component, budget);
    if (Colours.highest(greedy) <= k) {
      return greedy;
    }
    int[] clique = CliqueFinder.find(component, new Peeling(component, budget), k + 1, budget);
    if (clique.length > k) {
      return null;
    }
    return solve(Models.withoutSymmetry(component, clique, k, budget), budget);
  }

  /** Returns the colouring that the shared search finds, or null if it proves that none exists. */
  static int @Nullable [] solve(Model model, Budget budget) {
    Result result = budget.ask(Solver::solve, model, Models.TO_FIND);
    if (!result.isComplete()) {
      budget.check();
    }
    return result.solution().map(solution -> Models.colours(model, solution)).orElse(null);
  }
}
