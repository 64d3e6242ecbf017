package dev.csp.model;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** An expression that is not linear: an {@link Operator} and its operands. */
public final class Operation extends IntExpr {
  private final Operator operator;
  private final ImmutableList<IntExpr> operands;
  private final List<IntVar> variables;

  private Operation(Operator operator, ImmutableList<IntExpr> operands, OperationRange range) {
    super(
        range.low(),
        range.high(),
        range.partial() || operands.stream().anyMatch(IntExpr::isPartial),
        Nesting.around(operands.stream().mapToInt(IntExpr::depth)));
    this.operator = operator;
    this.operands = operands;
    this.variables =
        operands.stream()
            .distinct()
            .flatMap(operand -> operand.variables().stream())
            .distinct()
            .toList();
  }

  static Operation of(Operator operator, List<? extends IntExpr> operands) {
    ImmutableList<IntExpr> copy = ImmutableList.copyOf(operands);
    OperationRange range = OperationRange.of(operator, copy);
    if (range.low() <= -MAGNITUDE_LIMIT || range.high() >= MAGNITUDE_LIMIT) {
      throw new IllegalArgumentException(
          operator.print(copy) + " could overflow 64 bits; use smaller domains");
    }
    return new Operation(operator, copy, range);
  }

  /** Returns what is done. */
  public Operator operator() {
    return operator;
  }

  /** Returns what it is done to, in the order that {@link #operator} describes. */
  public List<IntExpr> operands() {
    return operands;
  }

  @Override
  public List<IntVar> variables() {
    return variables;
  }

  @Override
  public long evaluate(Assignment values) {
    return Nesting.evaluate(this, depth(), values, known -> operator.evaluate(operands, known));
  }

  @Override
  public String toString() {
    return operator.print(operands);
  }
}
