package dev.csp.flatzinc.range;

import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Bounds on the file's variables, over all the integers. They are doubles so as to be infinite, and
 * any too large to be exact is loosened.
 */
public final class ProvenBounds {
  /** Below this, doubles add and multiply whole numbers exactly. */
  static final double EXACT = 0x1p52;

  /** More than the relative error of a few operations on doubles. */
  static final double ROUNDING = 0x1p-48;

  private static final double FAR = 0x1p62;

  private final double[] low;
  private final double[] high;
  private Consumer<DeclaredVariable> onChange = x -> {};
  private boolean contradictory;

  public ProvenBounds(List<DeclaredVariable> variables) {
    this.low = new double[variables.size()];
    this.high = new double[low.length];
    Arrays.fill(low, Double.NEGATIVE_INFINITY);
    Arrays.fill(high, Double.POSITIVE_INFINITY);
    variables.forEach(x -> narrow(x, (double) x.values.min, (double) x.values.max));
  }

  public ProvenBounds(ProvenBounds original) {
    this.low = original.low.clone();
    this.high = original.high.clone();
    this.contradictory = original.contradictory;
  }

  void onChange(Consumer<DeclaredVariable> listener) {
    onChange = listener;
  }

  public boolean isContradictory() {
    return contradictory;
  }

  double low(Expr scalar) {
    return scalar instanceof DeclaredVariable x
        ? low[x.index]
        : asLow((double) ((Expr.Literal) scalar).value());
  }

  double high(Expr scalar) {
    return scalar instanceof DeclaredVariable x
        ? high[x.index]
        : -asLow(-(double) ((Expr.Literal) scalar).value());
  }

  /** Returns the most that its size can be. */
  double reach(Expr scalar) {
    return Math.max(-low(scalar), high(scalar));
  }

  /** Returns the values between the bounds. */
  public IntSet of(DeclaredVariable x) {
    return IntSet.range((long) low[x.index], (long) high[x.index]);
  }

  public void atLeast(Expr scalar, double min) {
    narrow(scalar, min, Double.POSITIVE_INFINITY);
  }

  public void atMost(Expr scalar, double max) {
    narrow(scalar, Double.NEGATIVE_INFINITY, max);
  }

  void narrow(Expr scalar, double min, double max) {
    double newLow = Math.max(low(scalar), asLow(Math.ceil(min)));
    double newHigh = Math.min(high(scalar), -asLow(-Math.floor(max)));
    contradictory |= newLow > newHigh;
    if (scalar instanceof DeclaredVariable x
        && (newLow > low[x.index] || newHigh < high[x.index])) {
      low[x.index] = newLow;
      high[x.index] = newHigh;
      onChange.accept(x);
    }
  }

  /** Loosens a lower bound that is far from zero, or not a number. */
  private static double asLow(double bound) {
    if (Math.abs(bound) < EXACT) {
      return bound;
    }
    double near = Math.min(bound, FAR);
    return near >= -FAR ? near - Math.abs(near) * ROUNDING : Double.NEGATIVE_INFINITY;
  }
}
