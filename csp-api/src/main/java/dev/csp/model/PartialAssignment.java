package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CheckReturnValue;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Immutable values for some of a model's variables, to be tried with {@link Model#check}.
 *
 * <pre>{@code
 * boolean safe = model.check(placed.with(queens.get(3), 5)).isEmpty();
 * }</pre>
 */
@CheckReturnValue
public final class PartialAssignment implements Assignment {
  private final ImmutableMap<IntVar, Integer> values;

  private PartialAssignment(ImmutableMap<IntVar, Integer> values) {
    values.forEach(
        (variable, value) ->
            checkArgument(
                variable.domain().contains(value),
                "%s cannot be %s: its domain is %s",
                variable,
                value,
                variable.domain()));
    this.values = values;
  }

  /** Returns the assignment in which no variable has a value. */
  public static PartialAssignment empty() {
    return of(Map.of());
  }

  /** Returns the given values, each of which must be in its variable's domain. */
  public static PartialAssignment of(Map<? extends IntVar, Integer> values) {
    return new PartialAssignment(ImmutableMap.copyOf(values));
  }

  /**
   * Returns the values that {@code source}, such as an earlier solution, gives {@code variables}.
   */
  public static PartialAssignment of(List<? extends IntVar> variables, Assignment source) {
    return of(Maps.<IntVar, Integer>toMap(List.copyOf(variables), source::value));
  }

  /** Returns a copy in which {@code variable} is {@code value}, which must be in its domain. */
  public PartialAssignment with(IntVar variable, int value) {
    return new PartialAssignment(
        ImmutableMap.<IntVar, Integer>builder()
            .putAll(values)
            .put(variable, value)
            .buildKeepingLast());
  }

  /** Returns a copy in which {@code variable} is {@code value}, which must be one of its values. */
  public <T> PartialAssignment with(Var<T> variable, T value) {
    return with(variable.encoded(), variable.codeOf(value));
  }

  /** Returns the variables that have values. */
  public Set<IntVar> variables() {
    return values.keySet();
  }

  @Override
  public boolean isAssigned(IntVar variable) {
    return values.containsKey(variable);
  }

  @Override
  public int value(IntVar variable) {
    Integer value = values.get(variable);
    if (value == null) {
      throw new IllegalArgumentException(variable + " has no value here; ask isAssigned first");
    }
    return value;
  }

  @Override
  public String toString() {
    return variables().stream()
        .map(variable -> variable + " = " + variable.label(value(variable)))
        .collect(joining(", ", "{", "}"));
  }
}
