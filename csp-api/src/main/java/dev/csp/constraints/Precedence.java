package dev.csp.constraints;

import dev.csp.model.IntExpr;
import java.util.List;

/** A listed value appears among the terms only after the one listed before it has. */
public final class Precedence extends Global {
  private final List<Long> values;

  Precedence(List<Long> values, List<IntExpr> terms) {
    super(terms);
    this.values = List.copyOf(values);
  }

  /** Returns the values in the order of their first use. Only one that no term has can repeat. */
  public List<Long> values() {
    return values;
  }

  @Override
  boolean holds(long[] taken) {
    int used = 0;
    for (long value : taken) {
      int rank = values.indexOf(value);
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
