package dev.csp.constraints;

import dev.csp.model.IntExpr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A listed value appears among the terms only after the one listed before it has. */
public final class Precedence extends Global {
  private final List<Long> values;
  private final Map<Long, Integer> ranks = new HashMap<>();

  Precedence(List<Long> values, List<IntExpr> terms) {
    super(terms);
    this.values = List.copyOf(values);
    for (int rank = 0; rank < values.size(); rank++) {
      ranks.putIfAbsent(values.get(rank), rank);
    }
  }

  /** Returns the values in the order of their first use. Only one that no term has can repeat. */
  public List<Long> values() {
    return values;
  }

  @Override
  boolean holds(long[] taken) {
    int used = 0;
    for (long value : taken) {
      int rank = ranks.getOrDefault(value, -1);
      if (rank > used) {
        return false;
      }
      used = Math.max(used, rank + 1);
    }
    return true;
  }

  @Override
  public String toString() {
    List<String> labels = values.stream().map(value -> Terms.label(terms(), value)).toList();
    return Terms.call("precedence", List.of(labels, terms()));
  }
}
