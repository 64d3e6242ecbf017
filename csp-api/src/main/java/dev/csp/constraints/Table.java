package dev.csp.constraints;

import static com.google.common.base.Preconditions.checkArgument;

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
  private final int[][] tuples;
  private final boolean allowed;

  private Table(List<IntExpr> terms, int[][] tuples, boolean allowed) {
    super(terms);
    this.tuples = tuples;
    this.allowed = allowed;
  }

  static Table of(List<? extends IntExpr> terms, int[][] tuples, boolean allowed) {
    int[][] copy = new int[tuples.length][];
    for (int t = 0; t < copy.length; t++) {
      copy[t] = tuples[t].clone();
      checkLength(t, copy[t].length, terms);
    }
    return new Table(List.copyOf(terms), copy, allowed);
  }

  /** Leaves out a tuple with a value that its variable lacks, since it can match nothing. */
  static Table of(
      List<? extends Term<?>> terms, Collection<? extends List<?>> tuples, boolean allowed) {
    List<int[]> encoded = new ArrayList<>();
    int number = 0;
    for (List<?> tuple : tuples) {
      checkLength(number++, tuple.size(), terms);
      int[] codes = new int[tuple.size()];
      boolean possible = true;
      for (int i = 0; i < codes.length; i++) {
        OptionalLong code = encode(terms.get(i), tuple.get(i));
        possible &= code.isPresent();
        codes[i] = (int) code.orElse(0);
      }
      if (possible) {
        encoded.add(codes);
      }
    }
    return new Table(Terms.encode(terms), encoded.toArray(new int[0][]), allowed);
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
    return tuples.length;
  }

  /** Returns what a tuple has for the term at {@code position}: a value or {@code ANY}. */
  public int entry(int tuple, int position) {
    return tuples[tuple][position];
  }

  @Override
  boolean holds(long[] values) {
    return Arrays.stream(tuples).anyMatch(tuple -> matches(tuple, values)) == allowed;
  }

  private static boolean matches(int[] tuple, long[] values) {
    for (int i = 0; i < tuple.length; i++) {
      if (tuple[i] != values[i] && tuple[i] != Constraints.ANY) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return Terms.call(allowed ? "table" : "forbidden", List.of(terms(), size() + " tuples"));
  }
}
