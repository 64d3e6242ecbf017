package dev.csp.model;

import com.google.common.math.LongMath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What an {@link Operation} does with its operands. More may be added. */
public enum Operator {
  /** {@code a * b}. */
  TIMES,
  /** {@code a / b}, truncated towards zero; undefined if {@code b} is 0. */
  DIV,
  /** The remainder of {@link #DIV}, with the sign of {@code a}. */
  MOD,
  /** {@code a} to the power {@code b}. For a negative {@code b} it is {@code 1 div a^-b}. */
  POW,
  /** The size of the one operand. */
  ABS,
  /** The smallest operand. */
  MIN,
  /** The largest operand. */
  MAX,
  /** The first operand picks one of the rest, from 0; undefined if there is none or that one is. */
  ELEMENT,
  /**
   * For a row, a column, and a constant height and width: {@code row * width + column}; undefined
   * off the grid.
   */
  POSITION,
  /** How many of the other operands equal the first. */
  COUNT,
  /** How many different values the operands take. */
  DISTINCT_VALUES;

  long evaluate(List<IntExpr> operands, Assignment assignment) {
    if (this == ELEMENT) {
      long index = operands.get(0).evaluate(assignment);
      boolean inRange = index >= 0 && index < operands.size() - 1;
      return inRange ? operands.get((int) index + 1).evaluate(assignment) : IntExpr.UNDEFINED;
    }
    long[] values = new long[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = operands.get(i).evaluate(assignment);
      if (values[i] == IntExpr.UNDEFINED) {
        return IntExpr.UNDEFINED;
      }
    }
    return apply(values);
  }

  private long apply(long[] v) {
    return switch (this) {
      case TIMES -> v[0] * v[1];
      case DIV -> v[1] == 0 ? IntExpr.UNDEFINED : v[0] / v[1];
      case MOD -> v[1] == 0 ? IntExpr.UNDEFINED : v[0] % v[1];
      case POW -> power(v[0], v[1]);
      case ABS -> Math.abs(v[0]);
      case MIN -> Arrays.stream(v).min().orElseThrow();
      case MAX -> Arrays.stream(v).max().orElseThrow();
      case POSITION ->
          v[0] >= 0 && v[0] < v[2] && v[1] >= 0 && v[1] < v[3]
              ? v[0] * v[3] + v[1]
              : IntExpr.UNDEFINED;
      case COUNT -> Arrays.stream(v).skip(1).filter(value -> value == v[0]).count();
      case DISTINCT_VALUES -> Arrays.stream(v).distinct().count();
      case ELEMENT -> throw new AssertionError("evaluated lazily");
    };
  }

  private static long power(long base, long exponent) {
    if (Math.abs(base) == 1) {
      return exponent % 2 == 0 ? 1 : base;
    }
    if (exponent < 0) {
      return base == 0 ? IntExpr.UNDEFINED : 0;
    }
    return LongMath.pow(base, (int) Math.min(exponent, Long.SIZE));
  }

  String print(List<IntExpr> operands) {
    return switch (this) {
      case TIMES -> infix(operands, " * ");
      case DIV -> infix(operands, " div ");
      case MOD -> infix(operands, " mod ");
      case POW -> infix(operands, " ^ ");
      case ABS -> "abs(" + operands.get(0) + ")";
      case MIN -> "min(" + operands + ")";
      case MAX -> "max(" + operands + ")";
      case ELEMENT -> printElement(operands.get(0), operands.subList(1, operands.size()));
      case POSITION -> operands.get(0) + ", " + operands.get(1);
      case COUNT -> printCount(operands.get(0), operands.subList(1, operands.size()));
      case DISTINCT_VALUES -> "distinctValues(" + operands + ")";
    };
  }

  private static String printElement(IntExpr index, List<IntExpr> entries) {
    return index instanceof Indicator condition && entries.size() == 2
        ? "(if "
            + condition.constraint()
            + " then "
            + entries.get(1)
            + " else "
            + entries.get(0)
            + ")"
        : entries + "[" + index + "]";
  }

  private static String printCount(IntExpr target, List<IntExpr> items) {
    Linear value = target.linear();
    String label =
        items.stream()
            .filter(
                item ->
                    value.size() == 0
                        && item instanceof IntVar variable
                        && variable.domain().contains(value.constant()))
            .findFirst()
            .map(item -> item.label(value.constant()))
            .orElseGet(target::toString);
    return "count(" + items + ", " + label + ")";
  }

  private static String infix(List<IntExpr> operands, String symbol) {
    return operands.stream().map(IntExpr::asOperand).collect(Collectors.joining(symbol));
  }
}
