package dev.csp.engine.filter;

import com.google.common.primitives.Ints;
import dev.csp.engine.store.Store;
import dev.csp.model.IntExpr;
import dev.csp.model.Operator;
import java.util.Arrays;

/** Fixes the result of an operator once its operands are fixed. */
public final class FunctionWhenFixed extends Filter {
  private final Operator operator;
  private final int[] operands;
  private final int result;

  public FunctionWhenFixed(Operator operator, int[] operands, int result) {
    super(Ints.concat(operands, new int[] {result}));
    this.operator = operator;
    this.operands = operands;
    this.result = result;
  }

  @Override
  public boolean propagate(Store store) {
    if (!Arrays.stream(operands).allMatch(store::isFixed)) {
      return true;
    }
    long[] v = Arrays.stream(operands).mapToLong(store::min).toArray();
    long none = IntExpr.UNDEFINED;
    long value =
        switch (operator) {
          case TIMES -> v[0] * v[1];
          case DIV -> v[1] == 0 ? none : v[0] / v[1];
          case MOD -> v[1] == 0 ? none : v[0] % v[1];
          case POW -> v[0] == 0 && v[1] < 0 ? none : (long) Math.pow((double) v[0], (double) v[1]);
          case ABS -> Math.abs(v[0]);
          case MIN -> Arrays.stream(v).min().orElseThrow();
          case MAX -> Arrays.stream(v).max().orElseThrow();
          case ELEMENT -> v[0] >= 0 && v[0] < v.length - 1 ? v[(int) v[0] + 1] : none;
          case POSITION ->
              v[0] >= 0 && v[0] < v[2] && v[1] >= 0 && v[1] < v[3] ? v[0] * v[3] + v[1] : none;
          case COUNT -> Arrays.stream(v).skip(1).filter(it -> it == v[0]).count();
          case DISTINCT_VALUES -> Arrays.stream(v).distinct().count();
        };
    return value != none && store.fix(result, value);
  }
}
