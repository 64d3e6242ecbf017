package dev.csp.flatzinc.range;

import com.google.common.primitives.Longs;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.PredicateCall;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a constraint says about the bounds of its variables. Most say nothing here. */
final class RangeRules {
  private static final long[] DIFFERENCE = {1, -1};

  private final ProvenBounds bounds;

  RangeRules(ProvenBounds bounds) {
    this.bounds = bounds;
  }

  void apply(PredicateCall call) {
    switch (call.name()) {
      case "int_eq", "bool2int" -> equal(DIFFERENCE, scalars(call), 0);
      case "int_le" -> atMost(1, DIFFERENCE, scalars(call), 0);
      case "int_lt" -> atMost(1, DIFFERENCE, scalars(call), -1);
      case "int_plus" -> equal(new long[] {1, 1, -1}, scalars(call), 0);
      case "int_minus" -> equal(new long[] {1, -1, -1}, scalars(call), 0);
      case "int_lin_eq", "bool_lin_eq", "int_lin_le" -> linear(call);
      case "int_times" -> product(call.scalar(0), call.scalar(1), call.scalar(2));
      case "int_pow", "int_pow_fixed" -> power(call.scalar(0), call.scalar(1), call.scalar(2));
      case "int_div" -> {
        double least = Math.max(bounds.low(call.scalar(1)), -bounds.high(call.scalar(1)));
        within(call.scalar(2), bounds.reach(call.scalar(0)) / Math.max(1, least));
      }
      case "int_mod" ->
          within(
              call.scalar(2), Math.min(bounds.reach(call.scalar(0)), bounds.reach(call.scalar(1))));
      case "int_abs" -> {
        bounds.narrow(call.scalar(1), 0, bounds.reach(call.scalar(0)));
        within(call.scalar(0), bounds.high(call.scalar(1)));
      }
      case "int_min" -> extreme(scalars(call).subList(0, 2), call.scalar(2), false);
      case "int_max" -> extreme(scalars(call).subList(0, 2), call.scalar(2), true);
      case "array_int_minimum" -> extreme(call.scalars(1), call.scalar(0), false);
      case "array_int_maximum" -> extreme(call.scalars(1), call.scalar(0), true);
      case "array_int_element",
          "array_var_int_element",
          "array_bool_element",
          "array_var_bool_element" -> {
        bounds.narrow(call.scalar(0), 1, call.array(1).size());
        oneOf(call.scalars(1), call.scalar(2));
      }
      case "set_in" ->
          bounds.narrow(call.scalar(0), (double) call.set(1).min, (double) call.set(1).max);
      case "csp_element2d" -> oneOf(call.scalars(5), call.scalar(6));
      case "csp_table", "csp_regular" -> call.scalars(0).forEach(x -> oneOf(call.scalars(1), x));
      case "csp_circuit", "csp_subcircuit" -> indexes(call.scalars(0), call.value(1));
      case "csp_inverse" -> {
        indexes(call.scalars(0), call.value(3));
        indexes(call.scalars(2), call.value(1));
      }
      case "csp_count", "csp_nvalue" ->
          bounds.narrow(call.scalar(call.arity() - 1), 0, call.array(0).size());
      case "csp_cardinality" ->
          call.scalars(2).forEach(x -> bounds.narrow(x, 0, call.array(0).size()));
      default -> {}
    }
  }

  private static List<Expr> scalars(PredicateCall call) {
    return IntStream.range(0, call.arity()).mapToObj(call::scalar).toList();
  }

  private void linear(PredicateCall call) {
    call.requireAlike(0, 1);
    long[] weights = Longs.concat(call.numbers(0), new long[] {-1});
    List<Expr> terms = new ArrayList<>(call.scalars(1));
    terms.add(call.scalar(2));
    atMost(1, weights, terms, 0);
    if (call.name().endsWith("eq")) {
      atMost(-1, weights, terms, 0);
    }
  }

  private void equal(long[] weights, List<Expr> terms, long total) {
    atMost(1, weights, terms, total);
    atMost(-1, weights, terms, -total);
  }

  /** Applies {@code sign * sum <= limit}. */
  private void atMost(double sign, long[] weights, List<Expr> terms, long limit) {
    double[] least = new double[weights.length];
    double slack = (double) limit;
    double size = 0;
    int endless = 0;
    for (int i = 0; i < least.length; i++) {
      double weight = sign * (double) weights[i];
      least[i] = times(weight, weight > 0 ? bounds.low(terms.get(i)) : bounds.high(terms.get(i)));
      if (Double.isInfinite(least[i])) {
        endless++;
      } else {
        slack -= least[i];
        size += Math.abs(least[i]) + Math.abs(weight);
      }
    }
    if (size >= ProvenBounds.EXACT) {
      slack += size * least.length * ProvenBounds.ROUNDING;
    }
    for (int i = 0; i < least.length; i++) {
      double weight = sign * (double) weights[i];
      boolean isEndless = Double.isInfinite(least[i]);
      if (weight != 0 && endless == (isEndless ? 1 : 0)) {
        double bound = (slack + (isEndless ? 0 : least[i])) / weight;
        if (weight > 0) {
          bounds.atMost(terms.get(i), bound);
        } else {
          bounds.atLeast(terms.get(i), bound);
        }
      }
    }
  }

  private static double times(double a, double b) {
    return a == 0 || b == 0 ? 0 : a * b;
  }

  private void product(Expr x, Expr y, Expr result) {
    DoubleSummaryStatistics corners =
        DoubleStream.of(
                times(bounds.low(x), bounds.low(y)),
                times(bounds.low(x), bounds.high(y)),
                times(bounds.high(x), bounds.low(y)),
                times(bounds.high(x), bounds.high(y)))
            .summaryStatistics();
    bounds.narrow(result, corners.getMin(), corners.getMax());
    if (x.equals(y)) {
      bounds.atLeast(result, 0);
      within(x, Math.sqrt(bounds.reach(result)));
    }
    if (excludesZero(result) || excludesZero(y)) {
      within(x, bounds.reach(result));
    }
    if (excludesZero(result) || excludesZero(x)) {
      within(y, bounds.reach(result));
    }
  }

  private boolean excludesZero(Expr x) {
    return bounds.low(x) > 0 || bounds.high(x) < 0;
  }

  private void power(Expr base, Expr exponent, Expr result) {
    within(result, Math.pow(Math.max(1, bounds.reach(base)), Math.max(0, bounds.high(exponent))));
    if (bounds.low(exponent) >= 1) {
      within(base, bounds.reach(result));
    }
  }

  private void within(Expr x, double reach) {
    bounds.narrow(x, -reach, reach);
  }

  private void extreme(List<Expr> terms, Expr result, boolean largest) {
    oneOf(terms, result);
    for (Expr term : terms) {
      atMost(largest ? 1 : -1, DIFFERENCE, List.of(term, result), 0);
    }
  }

  private void oneOf(List<Expr> terms, Expr result) {
    bounds.narrow(
        result,
        terms.stream().mapToDouble(bounds::low).min().orElse(0),
        terms.stream().mapToDouble(bounds::high).max().orElse(0));
  }

  private void indexes(List<Expr> terms, double first) {
    terms.forEach(x -> bounds.narrow(x, first, first + terms.size() - 1));
  }
}
