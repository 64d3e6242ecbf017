package dev.csp.model;

import java.util.Collections;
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
 * in size throws {@link IllegalArgumentException}.
 */
public abstract sealed class IntExpr implements Term<Integer> permits IntVar, Sum {
  private final long lowerBound;
  private final long upperBound;

  IntExpr(long lowerBound, long upperBound) {
    this.lowerBound = lowerBound;
    this.upperBound = upperBound;
  }

  /** Returns an expression that is always {@code value}. */
  public static IntExpr constant(long value) {
    return Sum.of(value, new IntExpr[0]);
  }

  /** Returns the sum of {@code terms}, which is 0 if there are none. */
  public static IntExpr sum(List<? extends IntExpr> terms) {
    return weightedSum(Collections.nCopies(terms.size(), 1), terms);
  }

  /** Returns the sum of each term times the weight at the same position. */
  public static IntExpr weightedSum(List<Integer> weights, List<? extends IntExpr> terms) {
    return Sum.of(
        0, terms.toArray(new IntExpr[0]), weights.stream().mapToLong(Integer::longValue).toArray());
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
  public abstract Linear linear();

  /** Returns the value when the variables take {@code values}. */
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

  /** Returns {@code -this}. */
  public final IntExpr negate() {
    return times(-1);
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
    return eq(constant(value));
  }

  /** Returns the constraint {@code this != other}. */
  public final Constraint ne(IntExpr other) {
    return is(Relation.NE, other);
  }

  /** Returns the constraint {@code this != value}. */
  public final Constraint ne(long value) {
    return ne(constant(value));
  }

  /** Returns the constraint {@code this < other}. */
  public final Constraint lt(IntExpr other) {
    return is(Relation.LT, other);
  }

  /** Returns the constraint {@code this < value}. */
  public final Constraint lt(long value) {
    return lt(constant(value));
  }

  /** Returns the constraint {@code this <= other}. */
  public final Constraint le(IntExpr other) {
    return is(Relation.LE, other);
  }

  /** Returns the constraint {@code this <= value}. */
  public final Constraint le(long value) {
    return le(constant(value));
  }

  /** Returns the constraint {@code this > other}. */
  public final Constraint gt(IntExpr other) {
    return is(Relation.GT, other);
  }

  /** Returns the constraint {@code this > value}. */
  public final Constraint gt(long value) {
    return gt(constant(value));
  }

  /** Returns the constraint {@code this >= other}. */
  public final Constraint ge(IntExpr other) {
    return is(Relation.GE, other);
  }

  /** Returns the constraint {@code this >= value}. */
  public final Constraint ge(long value) {
    return ge(constant(value));
  }
}
