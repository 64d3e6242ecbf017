package dev.csp.model;

import java.util.List;

/** An expression takes one of a set of values, as made by {@link IntExpr#in}. */
public final class Membership implements Constraint {
  private final IntExpr term;
  private final Domain values;

  Membership(IntExpr term, Domain values) {
    this.term = term;
    this.values = values;
  }

  /** Returns the expression. */
  public IntExpr term() {
    return term;
  }

  /** Returns the values that it may take. */
  public Domain values() {
    return values;
  }

  @Override
  public List<IntVar> scope() {
    return term.variables();
  }

  @Override
  public boolean isSatisfiedBy(Assignment assignment) {
    return values.contains(term.evaluate(assignment));
  }

  @Override
  public String toString() {
    return term + " in " + (term instanceof IntVar variable ? variable.label(values) : values);
  }
}
