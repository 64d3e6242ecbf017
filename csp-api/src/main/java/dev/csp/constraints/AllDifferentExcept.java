package dev.csp.constraints;

import dev.csp.model.Assignment;
import dev.csp.model.IntExpr;
import java.util.Arrays;
import java.util.List;

/** No two terms are equal, unless both take one exempt value. */
public final class AllDifferentExcept extends Global {
  private final long exempt;

  AllDifferentExcept(List<IntExpr> terms, long exempt) {
    super(terms);
    this.exempt = exempt;
  }

  /** Returns the value that may repeat. */
  public long exempt() {
    return exempt;
  }

  @Override
  boolean holds(long[] values) {
    return AllDifferent.areDistinct(Arrays.stream(values).filter(it -> it != exempt).toArray());
  }

  @Override
  public boolean isBrokenBy(Assignment partial) {
    long[] known = knownValues(partial);
    return Terms.anyUndefined(known) || !holds(known);
  }

  @Override
  public String toString() {
    return Terms.call("allDifferentExcept", List.of(terms(), Terms.label(terms(), exempt)));
  }
}
