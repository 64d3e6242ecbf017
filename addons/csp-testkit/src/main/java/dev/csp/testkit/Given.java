package dev.csp.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.model.Domain.MAX_VALUE;
import static dev.csp.model.Domain.MIN_VALUE;

import dev.csp.model.BoolVar;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Var;
import dev.csp.testkit.random.RandomChoices;
import dev.csp.testkit.random.VariableGenerator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The random arguments of one constraint. Everything drawn here shrinks when a check fails.
 *
 * <p>A variable has a few values, which may be negative, far apart or near the limits of an {@code
 * int}, or now and then a great many. It may be one that was handed out before. All ranges are
 * inclusive. An empty range or list, or a negative count, throws {@link IllegalArgumentException}.
 */
public final class Given {
  private final RandomChoices choices;
  private final VariableGenerator variables;

  Given(RandomChoices choices, VariableGenerator variables) {
    this.choices = choices;
    this.variables = variables;
  }

  /** Returns a number from {@code min} to {@code max}, such as a length or a weight. */
  public int number(int min, int max) {
    checkRange(min, max);
    return choices.number(min, max);
  }

  /** Returns a number of the kind that {@link #intVar()} takes in this case. */
  public int value() {
    int[] values = variables.pool.within(MIN_VALUE, MAX_VALUE);
    return values[number(0, values.length - 1)];
  }

  /** Returns one of {@code options}, of which the first should be the simplest. */
  public <T> T oneOf(List<? extends T> options) {
    checkArgument(!options.isEmpty(), "There is nothing to choose from");
    return options.get(number(0, options.size() - 1));
  }

  /** Returns {@code count} results of {@code element}, as in {@code list(3, given::boolVarVar)}. */
  public <T> List<T> list(int count, Supplier<? extends T> element) {
    checkArgument(count >= 0, "A list cannot have %s elements", count);
    return Stream.<T>generate(element).limit(count).toList();
  }

  /** Returns a variable that is true or false. */
  public BoolVar boolVar() {
    return variables.bool();
  }

  /** Returns a variable over any integers. */
  public IntVar intVar() {
    return intVar(MIN_VALUE, MAX_VALUE);
  }

  /** Returns a variable over some of the integers from {@code min} to {@code max}. */
  public IntVar intVar(int min, int max) {
    checkRange(min, max);
    return variables.variable(min, max);
  }

  /** Returns a new variable over some of the first twelve {@code values}. */
  public <T> Var<T> variable(List<T> values) {
    checkArgument(!values.isEmpty(), "A variable needs at least one value");
    return variables.symbolic(values);
  }

  /** Returns {@code count} results of {@link #intVar()}. */
  public List<IntVar> intVars(int count) {
    return list(count, this::intVar);
  }

  /** Returns {@code count} results of {@link #intVar(int, int)}. */
  public List<IntVar> intVars(int count, int min, int max) {
    return list(count, () -> intVar(min, max));
  }

  /** Returns a variable, a constant, or an expression that may be undefined for some values. */
  public IntExpr term() {
    return term(MIN_VALUE, MAX_VALUE);
  }

  /** As {@link #term()}, with values from {@code min} to {@code max}. */
  public IntExpr term(int min, int max) {
    checkRange(min, max);
    return variables.term(min, max);
  }

  /** Returns {@code count} results of {@link #term()}. */
  public List<IntExpr> terms(int count) {
    return list(count, this::term);
  }

  /** Returns {@code count} results of {@link #term(int, int)}. */
  public List<IntExpr> terms(int count, int min, int max) {
    return list(count, () -> term(min, max));
  }

  private static void checkRange(int min, int max) {
    checkArgument(min <= max, "There is no number from %s to %s", min, max);
  }
}
