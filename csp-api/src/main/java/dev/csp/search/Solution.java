package dev.csp.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable value for every variable of a model. */
public final class Solution implements Assignment {
  private final ImmutableList<IntVar> variables;
  private final int[] values;

  private Solution(ImmutableList<IntVar> variables, int[] values) {
    this.variables = variables;
    this.values = values;
  }

  /** Gives each of a model's {@code variables} the value at the same position. */
  public static Solution of(List<IntVar> variables, int[] values) {
    checkArgument(
        variables.size() == values.length,
        "%s variables cannot take %s values",
        variables.size(),
        values.length);
    return new Solution(ImmutableList.copyOf(variables), values.clone());
  }

  /** Returns the variables that the model had when it was solved. */
  public List<IntVar> variables() {
    return variables;
  }

  @Override
  public boolean isAssigned(IntVar variable) {
    return variable.index() < values.length && variables.get(variable.index()).equals(variable);
  }

  @Override
  public int value(IntVar variable) {
    checkArgument(isAssigned(variable), "%s was not in the model that was solved", variable);
    return values[variable.index()];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution that
        && Arrays.equals(values, that.values)
        && variables.equals(that.variables);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return variables.stream()
        .map(variable -> variable + " = " + variable.label(value(variable)))
        .collect(joining(", ", "{", "}"));
  }
}
