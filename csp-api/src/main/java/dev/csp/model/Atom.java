package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

/**
 * The simplest fact about a variable, such as {@code x = 3} or {@code x <= 7}. Decisions and
 * assumptions are atoms.
 *
 * @param variable what the fact is about
 * @param relation one of {@code EQ}, {@code NE}, {@code LE} and {@code GE}
 * @param value the number compared with, which need not be in the variable's domain
 */
public record Atom(IntVar variable, Relation relation, int value) {
  /** Refuses the strict relations, so that each fact has one form. */
  public Atom {
    requireNonNull(variable);
    checkArgument(
        requireNonNull(relation) != Relation.LT && relation != Relation.GT,
        "An atom cannot say %s %s %s; use <= or >=",
        variable,
        relation,
        value);
  }

  /** Returns {@code variable = value}. */
  public static Atom eq(IntVar variable, int value) {
    return new Atom(variable, Relation.EQ, value);
  }

  /** Returns {@code variable = value}, for one of the variable's values. */
  public static <T> Atom eq(Var<T> variable, T value) {
    return eq(variable.encoded(), variable.codeOf(value));
  }

  /** Returns {@code variable != value}. */
  public static Atom ne(IntVar variable, int value) {
    return new Atom(variable, Relation.NE, value);
  }

  /** Returns {@code variable != value}, for one of the variable's values. */
  public static <T> Atom ne(Var<T> variable, T value) {
    return ne(variable.encoded(), variable.codeOf(value));
  }

  /** Returns {@code variable <= value}. */
  public static Atom le(IntVar variable, int value) {
    return new Atom(variable, Relation.LE, value);
  }

  /** Returns {@code variable >= value}. */
  public static Atom ge(IntVar variable, int value) {
    return new Atom(variable, Relation.GE, value);
  }

  /** Returns whether the fact holds in {@code values}. */
  public boolean isSatisfiedBy(Assignment values) {
    return relation.holds(values.value(variable), value);
  }

  @Override
  public String toString() {
    return variable + " " + relation + " " + variable.label(value);
  }
}
