package dev.csp.engine.compile;

import dev.csp.engine.filter.FunctionWhenFixed;
import dev.csp.model.Operator;

/** Pairs each operator with its filter. */
final class Functions {
  private Functions() {}

  /**
   * Requires {@code operator} to be defined on {@code operands} and to give {@code result}. Any of
   * these variables may be the same, and a constant is a variable with one value.
   */
  static void install(Operator operator, int[] operands, int result, Network network) {
    network.add(new FunctionWhenFixed(operator, operands, result));
  }
}
