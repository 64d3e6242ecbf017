package dev.csp.engine.flat;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.function.Lookup;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.Linear;
import dev.csp.model.Operation;
import dev.csp.model.Operator;
import java.util.Arrays;
import java.util.List;

/** Flattens one operation: first its operands, and then, given a result, the operation itself. */
final class OperationFlattener {
  private static final int MAX_SHIFT = 1 << 20;

  private final Operation operation;
  private final Flattener flat;
  private final boolean isMatrixElement;
  private final int[] operands;

  /** Gives the operands their variables. */
  OperationFlattener(Operation operation, Flattener flat) {
    this.operation = operation;
    this.flat = flat;
    this.isMatrixElement = isMatrixElement(operation);
    this.operands =
        isMatrixElement
            ? new int[] {valueOf(unshifted(place(0))), valueOf(unshifted(place(1)))}
            : plainOperands();
  }

  /** Returns whether it picks from constants by a row and a column that are never out of range. */
  private static boolean isMatrixElement(Operation operation) {
    List<IntExpr> of = operation.operands();
    return operation.operator() == Operator.ELEMENT
        && !operation.isPartial()
        && of.get(0) instanceof Operation place
        && place.operator() == Operator.POSITION
        && TermFlattener.fitsInt(operation.lowerBound(), operation.upperBound())
        && of.stream().skip(1).allMatch(cell -> cell.lowerBound() == cell.upperBound());
  }

  /** On words, {@code abs(x - y + offset)} has three, since a sum would hide their holes. */
  private int[] plainOperands() {
    if (operation.operator() == Operator.ABS) {
      WeightedSum sum = flat.terms.sumOf(operation.operands().get(0).linear());
      long offset = sum.isDifference() ? sum.constant * sum.weights[0] : 0;
      if (sum.isDifference()
          && Arrays.stream(sum.variables).allMatch(x -> Store.fitsWord(flat.domain(x)))
          && TermFlattener.fitsInt(offset, offset)) {
        return new int[] {sum.variables[0], sum.variables[1], flat.terms.constant((int) offset)};
      }
    }
    return operation.operands().stream().mapToInt(this::valueOf).toArray();
  }

  private int valueOf(IntExpr term) {
    return flat.terms.valueOf(term);
  }

  /** Returns what is equal for two operations that may share a result. */
  List<?> meaning() {
    return isMatrixElement
        ? List.of(Ints.asList(cells()), indexMeaning(index(0)), indexMeaning(index(1)))
        : List.of(
            operation.operator(),
            Ints.asList(operands),
            operation.lowerBound(),
            operation.upperBound());
  }

  private static List<Integer> indexMeaning(Lookup.Index index) {
    return List.of(index.variable(), index.first(), index.length());
  }

  /** Returns the values for a helper that holds the result, which lies in {@code range}. */
  Domain results(Domain range) {
    if (isMatrixElement) {
      return Domain.of(cells());
    }
    if (operation.operator() == Operator.ELEMENT
        && Arrays.stream(operands).skip(1).allMatch(flat::isConstant)) {
      return Domain.of(Arrays.stream(operands).skip(1).map(x -> flat.domain(x).min()).toArray());
    }
    return range;
  }

  /** Requires the operation to be defined, and to give {@code result}. */
  void requireResult(int result) {
    if (isMatrixElement) {
      flat.add(new Primitive.MatrixElement(cells(), index(0), index(1), result));
    } else if (operation.operator() == Operator.ABS && operands.length > 1) {
      flat.add(
          new Primitive.AbsoluteDifference(
              operands[0], operands[1], flat.domain(operands[2]).min(), result));
    } else if (operation.operator() == Operator.TIMES) {
      flat.add(product(operands[0], operands[1], result));
    } else {
      flat.add(new Primitive.Application(operation.operator(), operands, result));
    }
  }

  /** A square is a power, and a product with a 0/1 variable is a choice. Both prune more so. */
  private Primitive product(int x, int y, int result) {
    if (x == y) {
      return new Primitive.Application(Operator.POW, new int[] {x, flat.terms.constant(2)}, result);
    }
    if (isSwitch(x) || isSwitch(y)) {
      int[] choice = {isSwitch(x) ? x : y, flat.terms.constant(0), isSwitch(x) ? y : x};
      return new Primitive.Application(Operator.ELEMENT, choice, result);
    }
    return new Primitive.Application(Operator.TIMES, operands, result);
  }

  private boolean isSwitch(int x) {
    return flat.domain(x).min() == 0 && flat.domain(x).max() == 1;
  }

  /** Returns a matrix element's row, column, height or width, numbered in that order. */
  private IntExpr place(int which) {
    return ((Operation) operation.operands().get(0)).operands().get(which);
  }

  private int[] cells() {
    return operation.operands().stream()
        .skip(1)
        .mapToInt(cell -> (int) cell.lowerBound())
        .toArray();
  }

  private Lookup.Index index(int axis) {
    long first = unshifted(place(axis)).lowerBound() - place(axis).lowerBound();
    return new Lookup.Index(operands[axis], (int) first, (int) place(2 + axis).lowerBound());
  }

  /** A small shift needs no helper, since the filter can count from anywhere. */
  private static IntExpr unshifted(IntExpr index) {
    Linear linear = index.linear();
    return linear.isShiftedVariable() && Math.abs(linear.constant()) < MAX_SHIFT
        ? linear.term(0)
        : index;
  }
}
