package dev.csp.model;

import com.google.common.math.LongMath;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/**
 * What can be said of an operation from its operands' bounds alone. Sizes saturate.
 *
 * @param partial whether the operator itself may be undefined there
 */
record OperationRange(long low, long high, boolean partial) {
  static OperationRange of(Operator operator, List<IntExpr> operands) {
    int count = operands.size();
    return switch (operator) {
      case TIMES -> product(operands.get(0), operands.get(1));
      case DIV -> quotient(operands.get(0), operands.get(1));
      case MOD -> remainder(operands.get(0), operands.get(1));
      case POW -> power(operands.get(0), operands.get(1));
      case ABS -> total(leastSize(operands.get(0)), greatestSize(operands.get(0)));
      case MIN -> total(lows(operands).getMin(), highs(operands).getMin());
      case MAX -> total(lows(operands).getMax(), highs(operands).getMax());
      case ELEMENT -> element(operands.get(0), operands.subList(1, count));
      case POSITION -> position(operands);
      case COUNT -> total(0, count - 1);
      case DISTINCT_VALUES -> total(Math.min(1, count), count);
    };
  }

  private static OperationRange total(long low, long high) {
    return new OperationRange(low, high, false);
  }

  private static OperationRange product(IntExpr a, IntExpr b) {
    if (a.equals(b)) {
      return power(a, Sum.constant(2));
    }
    LongSummaryStatistics corners =
        LongStream.of(a.lowerBound(), a.upperBound())
            .flatMap(
                x ->
                    LongStream.of(b.lowerBound(), b.upperBound())
                        .map(y -> LongMath.saturatedMultiply(x, y)))
            .summaryStatistics();
    return total(corners.getMin(), corners.getMax());
  }

  private static OperationRange quotient(IntExpr a, IntExpr b) {
    long size = greatestSize(a) / Math.max(1, leastSize(b));
    boolean neverNegative = a.lowerBound() >= 0 && b.lowerBound() >= 0;
    long least = leastSize(a) / Math.max(1, greatestSize(b));
    return new OperationRange(neverNegative ? least : -size, size, leastSize(b) == 0);
  }

  private static OperationRange remainder(IntExpr a, IntExpr b) {
    long size = Math.max(0, greatestSize(b) - 1);
    return new OperationRange(
        Math.max(-size, Math.min(0, a.lowerBound())),
        Math.min(size, Math.max(0, a.upperBound())),
        leastSize(b) == 0);
  }

  private static OperationRange power(IntExpr base, IntExpr exponent) {
    int highest = (int) Math.max(0, Math.min(exponent.upperBound(), Long.SIZE));
    long size = Math.max(1, LongMath.saturatedPow(greatestSize(base), highest));
    boolean even = exponent.lowerBound() == exponent.upperBound() && exponent.lowerBound() % 2 == 0;
    return new OperationRange(
        even || base.lowerBound() >= 0 ? 0 : -size,
        size,
        leastSize(base) == 0 && exponent.lowerBound() < 0);
  }

  private static OperationRange element(IntExpr index, List<IntExpr> entries) {
    if (entries.isEmpty()) {
      return new OperationRange(0, 0, true);
    }
    return new OperationRange(
        lows(entries).getMin(), highs(entries).getMax(), mayMiss(index, entries.size()));
  }

  private static OperationRange position(List<IntExpr> operands) {
    long height = operands.get(2).lowerBound();
    long width = operands.get(3).lowerBound();
    return new OperationRange(
        0,
        Math.max(0, height * width - 1),
        mayMiss(operands.get(0), height) || mayMiss(operands.get(1), width));
  }

  private static boolean mayMiss(IntExpr index, long length) {
    return index.lowerBound() < 0 || index.upperBound() >= length;
  }

  private static long leastSize(IntExpr x) {
    return Math.max(0, Math.max(x.lowerBound(), -x.upperBound()));
  }

  private static long greatestSize(IntExpr x) {
    return Math.max(-x.lowerBound(), x.upperBound());
  }

  private static LongSummaryStatistics lows(List<IntExpr> terms) {
    return terms.stream().mapToLong(IntExpr::lowerBound).summaryStatistics();
  }

  private static LongSummaryStatistics highs(List<IntExpr> terms) {
    return terms.stream().mapToLong(IntExpr::upperBound).summaryStatistics();
  }
}
