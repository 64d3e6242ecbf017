package dev.csp.flatzinc.presolve;

import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.IntSet;
import dev.csp.flatzinc.parse.PredicateCall;
import java.util.Deque;
import java.util.List;

/**
 * Takes out the constraints that only narrow a variable, or say that two are the same but for a
 * sign and an offset. Such aliases are merged by union-find, with the sign and the offset on each
 * link. It leaves wide variables alone.
 */
public final class AliasElimination {
  private static final long[] DIFFERENCE = {1, -1};
  private static final long[] TOTAL = {1, 1};

  private AliasElimination() {}

  public static void simplify(Deque<PredicateCall> calls) {
    for (int left = calls.size(); left > 0; left--) {
      PredicateCall call = calls.remove();
      if (!absorbs(call)) {
        calls.add(call);
      }
    }
  }

  private static boolean absorbs(PredicateCall call) {
    return switch (call.name()) {
      case "int_eq", "bool_eq", "bool2int" ->
          equates(DIFFERENCE, List.of(call.scalar(0), call.scalar(1)), 0);
      case "bool_not" ->
          call.arguments().stream().allMatch(it -> it instanceof DeclaredVariable x && x.isBoolean)
              && equates(TOTAL, call.arguments(), 1);
      case "int_lin_eq" ->
          call.array(0).size() == 2
              && call.array(1).size() == 2
              && call.scalar(2) instanceof Expr.Literal total
              && equates(call.numbers(0), call.scalars(1), total.value());
      case "set_in" -> call.scalar(0) instanceof DeclaredVariable x && narrows(x, call.set(1));
      case "array_int_element",
          "array_bool_element",
          "array_var_int_element",
          "array_var_bool_element" -> {
        if (call.scalar(0) instanceof DeclaredVariable index) {
          narrows(index, IntSet.range(1, call.array(1).size()));
        }
        yield false;
      }
      default -> false;
    };
  }

  /** Returns whether it has dealt with the equation of two weighted terms and {@code total}. */
  private static boolean equates(long[] weights, List<Expr> terms, long total) {
    if (Math.abs(weights[0]) != 1
        || Math.abs(weights[1]) != 1
        || !IntSet.SUPPORTED.contains(total)) {
      return false;
    }
    if (terms.get(0) instanceof DeclaredVariable x && terms.get(1) instanceof DeclaredVariable y) {
      return links(x, (int) (-weights[0] * weights[1]), y, weights[0] * total);
    }
    int side = terms.get(0) instanceof DeclaredVariable ? 0 : 1;
    if (terms.get(side) instanceof DeclaredVariable x
        && terms.get(1 - side) instanceof Expr.Literal other
        && IntSet.SUPPORTED.contains(other.value())) {
      long value = weights[side] * (total - weights[1 - side] * other.value());
      return narrows(x, IntSet.range(value, value));
    }
    return false;
  }

  /** Returns whether it has dealt with {@code x = sign * y + offset}. */
  private static boolean links(DeclaredVariable x, int sign, DeclaredVariable y, long offset) {
    DeclaredVariable first = x.root();
    DeclaredVariable second = y.root();
    int rootSign = x.sign * sign * y.sign;
    long rootOffset = x.sign * (sign * y.offset + offset - x.offset);
    boolean same = rootSign == 1 && rootOffset == 0;
    if (first.equals(second)
        || !first.values.isSupported()
        || !second.values.isSupported()
        || (!same && first.searched && second.searched)) {
      return false;
    }
    return rank(first) < rank(second)
        ? adopts(second, first, rootSign, rootOffset)
        : adopts(first, second, rootSign, -rootSign * rootOffset);
  }

  /** Of two variables, the one to keep has the higher rank. */
  private static int rank(DeclaredVariable x) {
    return (x.searched ? 2 : 0) + (x.introduced ? 0 : 1);
  }

  private static boolean adopts(
      DeclaredVariable parent, DeclaredVariable child, int sign, long offset) {
    IntSet shared = parent.values.intersect(child.values.map(sign, -sign * offset));
    if (shared.isEmpty()) {
      return false;
    }
    parent.values = shared;
    child.parent = parent;
    child.sign = sign;
    child.offset = offset;
    return true;
  }

  /** A contradiction is left in the model, where it can be explained. */
  private static boolean narrows(DeclaredVariable x, IntSet allowed) {
    DeclaredVariable root = x.root();
    if (!root.values.isSupported()) {
      return false;
    }
    IntSet left =
        root.values.intersect(allowed.intersect(IntSet.SUPPORTED).map(x.sign, -x.sign * x.offset));
    if (!left.isEmpty()) {
      root.values = left;
    }
    return !left.isEmpty();
  }
}
