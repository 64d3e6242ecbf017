package dev.csp.constraints;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.model.IntExpr;
import java.util.List;
import java.util.stream.IntStream;

/** Two permutations of 0 to n - 1 undo each other. The terms are the first, then the second. */
public final class Inverse extends Global {
  Inverse(List<? extends IntExpr> forward, List<? extends IntExpr> backward) {
    super(Terms.concat(forward, backward));
    checkArgument(
        forward.size() == backward.size(),
        "Inverse lists must be equally long, but have %s and %s terms",
        forward.size(),
        backward.size());
  }

  /** Returns the length of each permutation. */
  public int size() {
    return terms().size() / 2;
  }

  @Override
  boolean holds(long[] values) {
    int n = size();
    return IntStream.range(0, n)
        .allMatch(i -> values[i] >= 0 && values[i] < n && values[n + (int) values[i]] == i);
  }

  @Override
  public String toString() {
    return Terms.call(
        "inverse", List.of(terms().subList(0, size()), terms().subList(size(), 2 * size())));
  }
}
