package dev.csp.constraints;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.checkIndex;

import com.google.common.primitives.ImmutableIntArray;
import dev.csp.model.IntExpr;
import dev.csp.model.Term;
import dev.csp.model.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;

/** The terms match one of a list of tuples or, if those are forbidden, none of them. */
public final class Table extends Global {
  private static final int MAX_VALUES = 30_000_000;

  private final Rows rows;
  private final boolean allowed;

  private Table(List<IntExpr> terms, Rows rows, boolean allowed) {
    super(terms);
    this.rows = rows;
    this.allowed = allowed;
  }

  static Table of(List<? extends IntExpr> terms, int[][] tuples, boolean allowed) {
    checkSize(tuples.length, terms);
    ImmutableIntArray.Builder cells = ImmutableIntArray.builder(tuples.length * terms.size());
    for (int t = 0; t < tuples.length; t++) {
      checkLength(t, tuples[t].length, terms);
      cells.addAll(tuples[t]);
    }
    Rows rows = Rows.of(tuples.length, terms.size(), cells.build());
    return new Table(List.copyOf(terms), rows, allowed);
  }

  /** Leaves out a tuple with a value that its variable lacks, since it can match nothing. */
  static Table of(
      List<? extends Term<?>> terms, Collection<? extends List<?>> tuples, boolean allowed) {
    checkSize(tuples.size(), terms);
    List<int[]> kept = new ArrayList<>(tuples.size());
    int number = 0;
    for (List<?> tuple : tuples) {
      checkLength(number++, tuple.size(), terms);
      int[] codes = new int[terms.size()];
      boolean possible = true;
      for (int i = 0; i < codes.length; i++) {
        OptionalLong code = encode(terms.get(i), tuple.get(i));
        possible &= code.isPresent();
        codes[i] = (int) code.orElse(0);
      }
      if (possible) {
        kept.add(codes);
      }
    }
    if (!(tuples instanceof List)) {
      // Some sets change their order from run to run, and a checkpoint would then be refused.
      kept.sort(Arrays::compare);
    }
    return of(Terms.encode(terms), kept.toArray(new int[0][]), allowed);
  }

  private static void checkSize(int tuples, List<?> terms) {
    checkArgument(
        (long) tuples * Math.max(1, terms.size()) <= MAX_VALUES,
        "A table of %s tuples of %s values is past the limit of %s values. Use wildcards, several"
            + " smaller tables, or satisfying(...)",
        tuples,
        terms.size(),
        MAX_VALUES);
  }

  @SuppressWarnings("unchecked") // A variable only looks the value up, whatever its type.
  private static OptionalLong encode(Term<?> term, Object value) {
    if (term instanceof Var<?> variable && !value.equals(Constraints.ANY)) {
      return ((Var<Object>) variable).encode(value);
    }
    checkArgument(
        value instanceof Integer, "%s takes integers, but a tuple gives it %s", term, value);
    return OptionalLong.of((Integer) value);
  }

  private static void checkLength(int number, int length, List<?> terms) {
    checkArgument(
        length == terms.size(), "Tuple %s has %s values for the terms %s", number, length, terms);
  }

  /** Returns true if the tuples are the allowed ones, and false if they are forbidden. */
  public boolean isAllowed() {
    return allowed;
  }

  /** Returns the number of tuples. */
  public int size() {
    return rows.count();
  }

  /** Returns a copy of a tuple, which has a value or {@code ANY} for each term. */
  public int[] tuple(int number) {
    return rows.row(checkIndex(number, size())).toArray();
  }

  /** Returns an object that two tables share exactly when they list the same tuples. */
  public Object tuplesKey() {
    return rows;
  }

  @Override
  boolean holds(long[] values) {
    return rows.match(values) == allowed;
  }

  @Override
  public String toString() {
    return Terms.call(allowed ? "table" : "forbidden", List.of(terms(), size() + " tuples"));
  }
}
