package dev.csp.engine.flat;

import com.google.common.primitives.Ints;
import dev.csp.constraints.Cardinality;
import dev.csp.engine.filter.counting.GlobalCardinality;
import dev.csp.model.Domain;
import dev.csp.model.Operator;
import dev.csp.model.Relation;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Flattens global cardinality, to a count for each value where there are too many for a flow. */
final class CardinalityFlattener {
  /** Keeps a weighted sum well inside a long. */
  private static final double MAX_SUM = 0x1p60;

  private final Flattener flat;
  private final int[] items;
  private final int[] values;
  private final int[] counts;

  private CardinalityFlattener(int[] items, SortedMap<Integer, Integer> countOf, Flattener flat) {
    this.flat = flat;
    this.items = items;
    this.values = Ints.toArray(countOf.keySet());
    this.counts = Ints.toArray(countOf.values());
  }

  static void require(Cardinality constraint, Flattener flat) {
    int[] items = flat.variablesFor(constraint.items());
    int[] counts = flat.variablesFor(constraint.counts());
    SortedMap<Integer, Integer> countOf = new TreeMap<>();
    for (int k = 0; k < counts.length; k++) {
      long value = constraint.values().get(k);
      if (!TermFlattener.fitsInt(value, value)) {
        ComparisonFlattener.requireEqual(counts[k], flat.terms.constant(0), flat);
      } else if (countOf.putIfAbsent((int) value, counts[k]) != null) {
        ComparisonFlattener.requireEqual(
            counts[k], countOf.getOrDefault((int) value, counts[k]), flat);
      }
    }
    if (!countOf.isEmpty()) {
      new CardinalityFlattener(items, countOf, flat).addPrimitives();
    }
  }

  private void addPrimitives() {
    boolean hasFlow = values.length <= GlobalCardinality.MAX_VALUES;
    boolean constantCounts = Arrays.stream(counts).allMatch(flat::isConstant);
    if (hasFlow) {
      // A copy of a constant costs nothing, and a filter with no repeats is run less often.
      int[] ownCounts = constantCounts ? flat.distinct(counts) : counts;
      flat.add(new Primitive.ValueCounts(items, values, ownCounts));
    } else {
      for (int k = 0; k < values.length; k++) {
        int value = values[k];
        flat.meter().spend(items.length);
        IntStream candidates = IntStream.of(items).filter(x -> flat.domain(x).contains(value));
        int[] operands =
            IntStream.concat(IntStream.of(flat.terms.constant(value)), candidates).toArray();
        flat.add(new Primitive.Application(Operator.COUNT, operands, counts[k]));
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
    ComparisonFlattener.require(surplus, closed ? Relation.EQ : Relation.LE, flat);
    // Where the items count themselves, as in a magic sequence, their sum says much more.
    Set<Integer> itemSet = Set.copyOf(Ints.asList(items));
    if (closed && Arrays.stream(counts).anyMatch(itemSet::contains)) {
      addSumOfItems();
    }
  }

  private boolean takesOnlyListedValues(int x) {
    Domain domain = flat.domain(x);
    if (domain.size() > values.length) {
      return false;
    }
    flat.meter().spend((int) domain.size());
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
      ComparisonFlattener.require(
          new WeightedSum(variables, weights, 0).merged(), Relation.EQ, flat);
    }
  }
}
