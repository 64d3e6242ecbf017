package dev.csp.model;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;

/**
 * An immutable integer expression: a variable, or arithmetic over variables.
 *
 * <pre>{@code
 * model.add(start.plus(duration).le(deadline));
 * }</pre>
 *
 * <p>Arithmetic is exact. Building an expression or a comparison whose terms could add up to 2^62
 * in size throws {@link IllegalArgumentException}. Where an expression is undefined, because of a
 * zero divisor or an index out of range, the nearest constraint around it is false.
 */
@CheckReturnValue
public abstract sealed class IntExpr implements Term<Integer>
    permits IntVar, Sum, Operation, Indicator {
  /** What {@link #evaluate} returns where there is no value. It is never a value itself. */
  public static final long UNDEFINED = Long.MIN_VALUE;

  static final long MAGNITUDE_LIMIT = 1L << 62;

  private final long lowerBound;
  private final long upperBound;
  private final boolean partial;
  private final int depth;

  IntExpr(long lowerBound, long upperBound, boolean partial, int depth) {
    this.lowerBound = lowerBound;
    this.upperBound = upperBound;
    this.partial = partial;
    this.depth = depth;
  }

  /** Returns a number that this expression never goes below. */
  public final long lowerBound() {
    return lowerBound;
  }

  /** Returns a number that this expression never goes above. */
  public final long upperBound() {
    return upperBound;
  }

  /** Returns the variables that the value depends on, each once. */
  public abstract List<IntVar> variables();

  /** Returns this expression as a constant plus a weighted sum, with like terms merged. */
  public Linear linear() {
    return new Linear(new IntExpr[] {this}, new long[] {1}, 0);
  }

  /** Returns whether there may be values of the variables for which this is undefined. */
  public final boolean isPartial() {
    return partial;
  }

  /** Returns how deeply operations are nested here. Sums add nothing, as they are flattened. */
  final int depth() {
    return depth;
  }

  /** Returns the text of this expression as part of a product. */
  String asOperand() {
    String text = toString();
    boolean isOnePiece = !text.contains(" ") && !text.startsWith("-");
    return this instanceof IntVar || isOnePiece ? text : "(" + text + ")";
  }

  /** Returns the value when the variables take {@code values}, or {@link #UNDEFINED}. */
  public abstract long evaluate(Assignment values);

  /** Returns a bound, at least 1, on the size of any partial sum met while evaluating. */
  long magnitude() {
    return Math.max(1, Math.max(-lowerBound, upperBound));
  }

  /** Returns {@code value} as the user knows it. */
  String label(long value) {
    return Long.toString(value);
  }

  @Override
  public final IntExpr encoded() {
    return this;
  }

  @Override
  public final OptionalLong encode(Integer value) {
    return OptionalLong.of(value);
  }

  /** Returns {@code this + offset}. */
  public final IntExpr plus(long offset) {
    return offset == 0 ? this : Sum.of(offset, new IntExpr[] {this}, 1);
  }

  /** Returns {@code this + other}. */
  public final IntExpr plus(IntExpr other) {
    return Sum.of(0, new IntExpr[] {this, other}, 1, 1);
  }

  /** Returns {@code this - offset}. */
  public final IntExpr minus(long offset) {
    return plus(-offset);
  }

  /** Returns {@code this - other}. */
  public final IntExpr minus(IntExpr other) {
    return Sum.of(0, new IntExpr[] {this, other}, 1, -1);
  }

  /** Returns {@code this * factor}. */
  public final IntExpr times(long factor) {
    return factor == 1 ? this : Sum.of(0, new IntExpr[] {this}, factor);
  }

  /**
   * Returns {@code this * other}. Like {@code div}, {@code mod} and {@code pow}, it is domain
   * consistent while the operands have at most 256 pairs of values, at a step for each, and
   * otherwise prunes bounds in constant time.
   */
  public final IntExpr times(IntExpr other) {
    if (other.isConstant()) {
      return times(other.lowerBound);
    }
    return isConstant()
        ? other.times(lowerBound)
        : Operation.of(Operator.TIMES, List.of(this, other));
  }

  private boolean isConstant() {
    return lowerBound == upperBound && !partial && variables().isEmpty();
  }

  /** Returns {@code this / divisor}, truncated towards zero. It is undefined for a divisor of 0. */
  public final IntExpr div(IntExpr divisor) {
    return Operation.of(Operator.DIV, List.of(this, divisor));
  }

  /** Returns {@code this / divisor}, truncated towards zero. It is undefined for a divisor of 0. */
  public final IntExpr div(long divisor) {
    return div(Sum.constant(divisor));
  }

  /** Returns the remainder of {@link #div}, which has the sign of {@code this}. */
  public final IntExpr mod(IntExpr divisor) {
    return Operation.of(Operator.MOD, List.of(this, divisor));
  }

  /** Returns the remainder of {@link #div}, which has the sign of {@code this}. */
  public final IntExpr mod(long divisor) {
    return mod(Sum.constant(divisor));
  }

  /** Returns {@code this} to the power {@code exponent}; {@code x^-k} is {@code 1 div x^k}. */
  public final IntExpr pow(IntExpr exponent) {
    return Operation.of(Operator.POW, List.of(this, exponent));
  }

  /** Returns {@code this} to the power {@code exponent}; {@code x^-k} is {@code 1 div x^k}. */
  public final IntExpr pow(long exponent) {
    return pow(Sum.constant(exponent));
  }

  /**
   * Returns the size of this, without its sign. It is domain consistent up to 256 values, and so is
   * {@code x.minus(y).abs()} if each spans at most 64; otherwise it prunes bounds in constant time.
   */
  public final IntExpr abs() {
    return Operation.of(Operator.ABS, List.of(this));
  }

  /** Returns {@code -this}. */
  public final IntExpr negate() {
    return times(-1);
  }

  /** Returns the constraint that this is one of {@code values}. */
  public final Constraint in(Domain values) {
    return new Membership(this, values);
  }

  /** Returns the constraint that this is one of {@code values}. */
  public final Constraint in(int... values) {
    return in(Domain.of(values));
  }

  /** Returns the constraint that this is one of {@code values}. */
  public final Constraint in(Collection<Integer> values) {
    return in(Domain.copyOf(values));
  }

  /** Returns the constraint {@code min <= this <= max}. */
  public final Constraint between(long min, long max) {
    return ge(min).and(le(max));
  }

  /** Returns the constraint that this stands in {@code relation} to {@code other}. */
  public final Constraint is(Relation relation, IntExpr other) {
    return new Comparison(this, relation, other);
  }

  /** Returns the constraint {@code this = other}. */
  public final Constraint eq(IntExpr other) {
    return is(Relation.EQ, other);
  }

  /** Returns the constraint {@code this = value}. */
  public final Constraint eq(long value) {
    return eq(Sum.constant(value));
  }

  /** Returns the constraint {@code this != other}. */
  public final Constraint ne(IntExpr other) {
    return is(Relation.NE, other);
  }

  /** Returns the constraint {@code this != value}. */
  public final Constraint ne(long value) {
    return ne(Sum.constant(value));
  }

  /** Returns the constraint {@code this < other}. */
  public final Constraint lt(IntExpr other) {
    return is(Relation.LT, other);
  }

  /** Returns the constraint {@code this < value}. */
  public final Constraint lt(long value) {
    return lt(Sum.constant(value));
  }

  /** Returns the constraint {@code this <= other}. */
  public final Constraint le(IntExpr other) {
    return is(Relation.LE, other);
  }

  /** Returns the constraint {@code this <= value}. */
  public final Constraint le(long value) {
    return le(Sum.constant(value));
  }

  /** Returns the constraint {@code this > other}. */
  public final Constraint gt(IntExpr other) {
    return is(Relation.GT, other);
  }

  /** Returns the constraint {@code this > value}. */
  public final Constraint gt(long value) {
    return gt(Sum.constant(value));
  }

  /** Returns the constraint {@code this >= other}. */
  public final Constraint ge(IntExpr other) {
    return is(Relation.GE, other);
  }

  /** Returns the constraint {@code this >= value}. */
  public final Constraint ge(long value) {
    return ge(Sum.constant(value));
  }
}
