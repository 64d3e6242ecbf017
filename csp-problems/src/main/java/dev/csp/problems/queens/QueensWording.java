package dev.csp.problems.queens;

import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.problem.Wording;
import java.util.List;

/** Explains a model whose first {@code size} variables are the rows of a board. */
record QueensWording(int size) implements Wording {
  @Override
  public String name(IntVar variable) {
    return isRow(variable) ? "the queen of row " + (variable.index() + 1) : variable.name();
  }

  @Override
  public String value(IntVar variable, int value) {
    return isRow(variable) ? "in column " + (value + 1) : Wording.super.value(variable, value);
  }

  @Override
  public String conflict(List<Constraint> constraints) {
    String conditions = constraints.size() == 1 ? "this condition" : "all these conditions";
    return "No board of " + size + " queens meets " + conditions;
  }

  private boolean isRow(IntVar variable) {
    return variable.index() < size;
  }
}
