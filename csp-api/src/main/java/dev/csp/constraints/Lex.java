package dev.csp.constraints;

import dev.csp.model.IntExpr;
import java.util.Arrays;
import java.util.List;

/**
 * One list comes before another in dictionary order, where a proper prefix comes first. The terms
 * are the first list, then the second.
 */
public final class Lex extends Global {
  private final int split;
  private final boolean strict;

  Lex(List<? extends IntExpr> first, List<? extends IntExpr> second, boolean strict) {
    super(Terms.concat(first, second));
    this.split = first.size();
    this.strict = strict;
  }

  /** Returns the list that comes first. */
  public List<IntExpr> first() {
    return terms().subList(0, split);
  }

  /** Returns the list that comes second. */
  public List<IntExpr> second() {
    return terms().subList(split, terms().size());
  }

  /** Returns whether the lists must differ. */
  public boolean isStrict() {
    return strict;
  }

  @Override
  boolean holds(long[] values) {
    int order = Arrays.compare(values, 0, split, values, split, values.length);
    return strict ? order < 0 : order <= 0;
  }

  @Override
  public String toString() {
    return first() + (strict ? " <lex " : " <=lex ") + second();
  }
}
