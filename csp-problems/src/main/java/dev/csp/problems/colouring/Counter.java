package dev.csp.problems.colouring;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.csp.model.Model;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.search.Count;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts proper colourings as a product: a factor for each vertex that hangs on by at most one
 * edge, and one for each component of the rest.
 *
 * <p>In a component the search counts the ways to divide the vertices into j classes, each of which
 * can be coloured in k (k - 1) ... (k - j + 1) ways. So the work does not grow with k beyond the
 * size of the component.
 */
final class Counter {
  private final Adjacency graph;
  private final int k;
  private final Budget budget;
  private final Series series;

  /** The exact factors so far. Equal ones are common, and a power is quicker than a product. */
  private final Multiset<BigInteger> factors = HashMultiset.create();

  /** A lower bound on the factor of each component still to count; the next one is last. */
  private final List<BigInteger> pending = new ArrayList<>();

  private boolean everyFactorHasABound;
  private boolean complete;

  private Counter(Adjacency graph, int k, Budget budget, Series series) {
    this.graph = graph;
    this.k = k;
    this.budget = budget;
    this.series = series;
  }

  static ColouringCount count(Adjacency graph, int k, Budget budget, Series series) {
    Bounds bounds = new Bounds(graph);
    Counter counter = new Counter(graph, k, budget, series);
    budget.attempt(() -> counter.run(bounds));
    if (k < bounds.lower()) {
      return new ColouringCount(BigInteger.ZERO, budget.report(true));
    }
    BigInteger value =
        counter.everyFactorHasABound ? counter.product() : counter.renamings(bounds.upper());
    return new ColouringCount(value, budget.report(counter.complete));
  }

  /** Has the shared search meet every colouring of the plain model. */
  static ColouringCount countPlainly(NumberedGraph<?> graph, int k, Budget budget, Series series) {
    long[] found = {0};
    budget.attempt(
        () -> {
          Model model = Models.plain(graph, k, budget);
          found[0] = budget.ask(series::count, model, Models.TO_COUNT).value();
        });
    return new ColouringCount(BigInteger.valueOf(found[0]), budget.report(false));
  }

  /** Finds one colouring first, since one impossible component makes all other counting vain. */
  private void run(Bounds bounds) {
    new ReducedSearch(graph, bounds, budget).decide(k);
    if (k < bounds.lower()) {
      return;
    }
    Peeling peeling = new Peeling(graph, budget);
    for (int index = peeling.outsideCore(2) - 1; index >= 0; index--) {
      factors.add(BigInteger.valueOf(k - peeling.laterNeighbours(peeling.vertexAt(index)).length));
    }
    List<Subgraph> components = peeling.components(2);
    for (int i = components.size() - 1; i >= 0; i--) {
      pending.add(renamings(Colours.highest(components.get(i).read(bounds.best()))));
      budget.spend(components.get(i).graph.size());
    }
    everyFactorHasABound = true;
    for (Subgraph component : components) {
      factors.add(countComponent(component.graph));
      pending.remove(pending.size() - 1);
    }
    complete = true;
  }

  private BigInteger countComponent(Adjacency component) {
    int size = component.size();
    int[] clique = CliqueFinder.find(component, size, budget);
    if (clique.length == size) {
      return renamings(size);
    }
    BigInteger total = BigInteger.ZERO;
    long withFewerClasses = 0;
    for (int classes = clique.length; classes <= Math.min(k, size); classes++) {
      Model model = Models.withoutSymmetry(component, clique, classes, budget);
      Count count = budget.ask(series::countComponent, model, Models.TO_COUNT);
      long withExactly = Math.max(0, count.value() - withFewerClasses);
      total = total.add(renamings(classes).multiply(BigInteger.valueOf(withExactly)));
      withFewerClasses = count.value();
      pending.set(pending.size() - 1, total.max(pending.get(pending.size() - 1)));
      if (!count.isComplete()) {
        budget.check();
      }
    }
    return total;
  }

  /** Returns the ways to give different colours to this many classes. */
  private BigInteger renamings(int classes) {
    BigInteger ways = BigInteger.ONE;
    for (int i = 0; i < classes; i++) {
      ways = ways.multiply(BigInteger.valueOf(Math.max(0, k - i)));
    }
    return ways;
  }

  private BigInteger product() {
    factors.addAll(pending);
    return factors.elementSet().stream()
        .map(factor -> factor.pow(factors.count(factor)))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }
}
