package dev.csp.engine.compile;

import com.google.common.primitives.Ints;
import dev.csp.constraints.Cardinality;
import dev.csp.engine.filter.counting.GlobalCardinality;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Compiles global cardinality to a flow, or to a count for each value where there are many. */
final class Cardinalities {
  /** Keeps a weighted sum well inside a long. */
  private static final double MAX_SUM = 0x1p60;

  private final ModelCompiler network;
  private final int[] items;
  private final int[] values;
  private final int[] counts;

  private Cardinalities(int[] items, SortedMap<Integer, Integer> countOf, ModelCompiler network) {
    this.network = network;
    this.items = items;
    this.values = Ints.toArray(countOf.keySet());
    this.counts = Ints.toArray(countOf.values());
  }

  static void install(Cardinality constraint, ModelCompiler network) {
    int[] items = constraint.items().stream().mapToInt(network::variableFor).toArray();
    int[] counts = constraint.counts().stream().mapToInt(network::variableFor).toArray();
    SortedMap<Integer, Integer> countOf = new TreeMap<>();
    for (int k = 0; k < counts.length; k++) {
      long value = constraint.values().get(k);
      if (!Flattener.fitsInt(value, value)) {
        requireEqual(counts[k], network.flattener.constant(0), network);
      } else if (countOf.putIfAbsent((int) value, counts[k]) != null) {
        requireEqual(counts[k], countOf.getOrDefault((int) value, counts[k]), network);
      }
    }
    if (!countOf.isEmpty()) {
      new Cardinalities(items, countOf, network).addFilters();
    }
  }

  private static void requireEqual(int x, int y, ModelCompiler network) {
    WeightedSum difference = new WeightedSum(new int[] {x, y}, new long[] {1, -1}, 0);
    Comparisons.install(difference.merged(), Relation.EQ, network);
  }

  private void addFilters() {
    boolean hasFlow = values.length <= GlobalCardinality.MAX_VALUES;
    boolean constantCounts = Arrays.stream(counts).allMatch(x -> network.domain(x).size() == 1);
    if (hasFlow) {
      // A copy of a constant costs nothing, and a filter with no repeats is run less often.
      int[] ownCounts = constantCounts ? network.distinct(counts) : counts;
      network.add(new GlobalCardinality(items, values, ownCounts));
    } else {
      for (int k = 0; k < values.length; k++) {
        Counting.installCountOf(values[k], items, counts[k], network);
      }
    }
    if (!hasFlow || !constantCounts) {
      addImpliedSums();
    }
  }

  private void addImpliedSums() {
    boolean closed = Arrays.stream(items).allMatch(this::takesOnlyListedValues);
    long[] ones = Arrays.stream(counts).mapToLong(count -> 1).toArray();
    WeightedSum surplus = new WeightedSum(counts, ones, -items.length).merged();
    Comparisons.install(surplus, closed ? Relation.EQ : Relation.LE, network);
    // Where the items count themselves, as in a magic sequence, their sum says much more.
    Set<Integer> itemSet = Set.copyOf(Ints.asList(items));
    if (closed && Arrays.stream(counts).anyMatch(itemSet::contains)) {
      addSumOfItems();
    }
  }

  private boolean takesOnlyListedValues(int x) {
    Domain domain = network.domain(x);
    if (domain.size() > values.length) {
      return false;
    }
    network.meter().spend((int) domain.size());
    return domain.stream().allMatch(value -> Arrays.binarySearch(values, value) >= 0);
  }

  /** The items add up to the sum of each value times its count. */
  private void addSumOfItems() {
    int[] variables = Ints.concat(counts, items);
    long[] weights =
        IntStream.range(0, variables.length)
            .mapToLong(k -> k < values.length ? values[k] : -1)
            .toArray();
    double largest = Arrays.stream(weights).mapToDouble(Math::abs).sum() * Integer.MAX_VALUE;
    if (largest < MAX_SUM) {
      Comparisons.install(new WeightedSum(variables, weights, 0).merged(), Relation.EQ, network);
    }
  }
}
