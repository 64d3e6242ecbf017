package dev.csp.constraints;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.model.IntExpr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Each listed value is taken by as many items as its count says; other values are free. The terms
 * are the items, then the counts.
 */
public final class Cardinality extends Global {
  private final List<Long> values;

  Cardinality(List<IntExpr> items, List<Long> values, List<? extends IntExpr> counts) {
    super(Terms.concat(items, counts));
    checkArgument(
        values.size() == counts.size(),
        "Each value needs one count, but there are %s values and %s counts",
        values.size(),
        counts.size());
    this.values = List.copyOf(values);
  }

  /** Returns the terms whose values are counted. */
  public List<IntExpr> items() {
    return terms().subList(0, terms().size() - values.size());
  }

  /** Returns the values that are counted. One may be listed twice. */
  public List<Long> values() {
    return values;
  }

  /** Returns how often each of those occurs. */
  public List<IntExpr> counts() {
    return terms().subList(items().size(), terms().size());
  }

  @Override
  boolean holds(long[] taken) {
    int items = items().size();
    Map<Long, Integer> uses = new HashMap<>();
    for (int i = 0; i < items; i++) {
      uses.merge(taken[i], 1, Integer::sum);
    }
    return IntStream.range(0, values.size())
        .allMatch(k -> uses.getOrDefault(values.get(k), 0) == taken[items + k]);
  }

  @Override
  public String toString() {
    List<String> labels = values.stream().map(value -> Terms.label(items(), value)).toList();
    return Terms.call("cardinality", List.of(items(), labels, counts()));
  }
}
