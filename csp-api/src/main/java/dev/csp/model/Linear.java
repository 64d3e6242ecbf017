package dev.csp.model;

import java.util.List;
import java.util.Map;

/** An expression in flat form: a constant plus distinct terms, each with a non-zero coefficient. */
public final class Linear {
  private final IntVar[] terms;
  private final long[] coefficients;
  private final long constant;

  Linear(IntVar[] terms, long[] coefficients, long constant) {
    this.terms = terms;
    this.coefficients = coefficients;
    this.constant = constant;
  }

  static Linear of(Map<IntVar, Long> coefficients, long constant) {
    coefficients.values().removeIf(coefficient -> coefficient == 0);
    long[] values = new long[coefficients.size()];
    int next = 0;
    for (long coefficient : coefficients.values()) {
      values[next++] = coefficient;
    }
    return new Linear(coefficients.keySet().toArray(new IntVar[0]), values, constant);
  }

  /** Returns the number of terms. */
  public int size() {
    return terms.length;
  }

  /** Returns the term at {@code position}. It is never a sum. */
  public IntExpr term(int position) {
    return terms[position];
  }

  /** Returns the coefficient of the term at {@code position}. */
  public long coefficient(int position) {
    return coefficients[position];
  }

  /** Returns the constant. */
  public long constant() {
    return constant;
  }

  /** Returns whether this is one variable plus a constant, as in {@code x + 3} or {@code x}. */
  public boolean isShiftedVariable() {
    return terms.length == 1 && coefficients[0] == 1;
  }

  List<IntVar> variables() {
    return List.of(terms);
  }

  long evaluate(Assignment values) {
    long total = constant;
    for (int i = 0; i < terms.length; i++) {
      total += coefficients[i] * terms[i].evaluate(values);
    }
    return total;
  }

  /** Returns the sum as in {@code 2 * x - y + 3}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < terms.length; i++) {
      long size = appendSign(text, coefficients[i]);
      text.append(size == 1 ? "" : size + " * ").append(terms[i]);
    }
    if (constant != 0 || terms.length == 0) {
      long size = appendSign(text, constant);
      text.append(size);
    }
    return text.toString();
  }

  private static long appendSign(StringBuilder text, long number) {
    if (text.isEmpty()) {
      text.append(number < 0 ? "-" : "");
    } else {
      text.append(number < 0 ? " - " : " + ");
    }
    return Math.abs(number);
  }
}
