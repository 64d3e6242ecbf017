package dev.csp.model;

import java.util.List;

/**
 * A variable that is true or false, made by {@link Model#boolVar}. As a number it is 1 or 0; as a
 * constraint it says that it is true.
 */
public final class BoolVar extends IntVar implements Constraint {
  private static final Domain ZERO_OR_ONE = Domain.range(0, 1);

  BoolVar(int index, String name) {
    super(index, name, ZERO_OR_ONE, null);
  }

  @Override
  public List<IntVar> scope() {
    return variables();
  }

  @Override
  public boolean isSatisfiedBy(Assignment values) {
    return values.value(this) == 1;
  }

  @Override
  public IntExpr asInt() {
    return this;
  }
}
