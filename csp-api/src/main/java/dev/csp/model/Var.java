package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;

/**
 * A variable over any values, such as enum constants or words, made by {@link Model#variable}.
 * Values are told apart by {@code equals}, and must not change.
 *
 * @param <T> the type of the values
 */
@CheckReturnValue
public final class Var<T> implements Term<T> {
  private final IntVar encoded;
  private final Alphabet<T> alphabet;

  /** The code, counted from 0. All maps share it, so that each learns what the others rule out. */
  private final IntExpr position;

  Var(IntVar encoded, Alphabet<T> alphabet) {
    this.encoded = encoded;
    this.alphabet = alphabet;
    this.position = encoded.minus(encoded.domain().min());
  }

  /** Returns the name that it was given. */
  public String name() {
    return encoded.name();
  }

  /** Returns its values, each once, in the order that they were given. */
  public List<T> values() {
    return alphabet.values();
  }

  /**
   * Returns the variable that stands for this one, as heuristics and propagators see it. Values are
   * numbered from 0 as the model first meets them, so equal values share a number across a model.
   */
  @Override
  public IntVar encoded() {
    return encoded;
  }

  @Override
  public OptionalLong encode(T value) {
    return alphabet.encode(value);
  }

  /** Returns the value that {@code code}, a value of {@link #encoded}, stands for. */
  public T decode(int code) {
    checkArgument(encoded.domain().contains(code), "%s stands for no value of %s", code, this);
    return alphabet.decode(code);
  }

  /** Returns the constraint {@code this = other}. */
  public Constraint eq(Var<T> other) {
    return encoded.eq(other.encoded);
  }

  /** Returns the constraint {@code this = value}, which never holds for a value that it lacks. */
  public Constraint eq(T value) {
    return compare(Relation.EQ, value);
  }

  /** Returns the constraint {@code this != other}. */
  public Constraint ne(Var<T> other) {
    return encoded.ne(other.encoded);
  }

  /** Returns the constraint {@code this != value}. */
  public Constraint ne(T value) {
    return compare(Relation.NE, value);
  }

  /** Returns the constraint that this is one of {@code values}. */
  public Constraint in(Collection<? extends T> values) {
    values.forEach(this::warnIfUnknown);
    return encoded.in(
        values.stream()
            .flatMapToLong(value -> encode(value).stream())
            .mapToInt(Math::toIntExact)
            .toArray());
  }

  /** Returns the constraint that this is one of {@code values}. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public final Constraint in(T... values) {
    return in(List.of(values));
  }

  /** Returns {@code number} of this variable's value, such as its cost or its length. */
  public IntExpr map(ToIntFunction<? super T> number) {
    Domain codes = encoded.domain();
    int[] numbers = new int[codes.max() - codes.min() + 1];
    Arrays.fill(numbers, number.applyAsInt(values().get(0)));
    codes.stream().forEach(code -> numbers[code - codes.min()] = number.applyAsInt(decode(code)));
    return Expressions.element(numbers, position);
  }

  private Constraint compare(Relation relation, T value) {
    warnIfUnknown(value);
    OptionalLong code = encode(value);
    Constraint comparison = encoded.is(relation, Sum.constant(code.orElse(Alphabet.NO_CODE)));
    return code.isPresent() ? comparison : comparison.named(this + " " + relation + " " + value);
  }

  void warnIfUnknown(T value) {
    alphabet.warnIfUnknown(value, this);
  }

  int codeOf(T value) {
    OptionalLong code = encode(value);
    checkArgument(code.isPresent(), "%s is not one of the values of %s", value, this);
    return (int) code.getAsLong();
  }

  @Override
  public String toString() {
    return name();
  }
}
