package dev.csp.engine.compile;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.function.Absolute;
import dev.csp.engine.filter.function.ConstantElement;
import dev.csp.engine.filter.function.Distance;
import dev.csp.engine.filter.function.Element;
import dev.csp.engine.filter.function.Extremum;
import dev.csp.engine.filter.function.Lookup;
import dev.csp.engine.filter.function.MatrixLookup;
import dev.csp.engine.filter.function.Position;
import dev.csp.engine.filter.function.Power;
import dev.csp.engine.filter.function.Product;
import dev.csp.engine.filter.function.Quotient;
import dev.csp.engine.filter.function.Remainder;
import dev.csp.engine.filter.function.Scratch;
import dev.csp.engine.filter.function.WordExtremum;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.Linear;
import dev.csp.model.Operation;
import dev.csp.model.Operator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Pairs each operator with its filter. */
final class Functions {
  private static final int MAX_SHIFT = 1 << 20;

  private final ModelCompiler network;
  private final Scratch scratch = new Scratch();

  Functions(ModelCompiler network) {
    this.network = network;
  }

  /**
   * Returns the variables that the filter for {@code operation} reads: one for each operand, except
   * that {@code abs(x - y + offset)} on words has three, since a sum would hide their holes.
   */
  int[] operandsOf(Operation operation) {
    Flattener flattener = network.flattener;
    if (isMatrixLookup(operation)) {
      return placeIn(operation).subList(0, 2).stream()
          .map(Functions::unshifted)
          .mapToInt(flattener::valueOf)
          .toArray();
    }
    if (operation.operator() == Operator.ABS) {
      Linear linear = operation.operands().get(0).linear();
      WeightedSum sum = flattener.sumOf(linear);
      long offset = sum.isDifference() ? sum.constant * sum.weights[0] : 0;
      if (sum.isDifference()
          && network.areWords(sum.variables)
          && Flattener.fitsInt(offset, offset)) {
        return new int[] {sum.variables[0], sum.variables[1], flattener.constant((int) offset)};
      }
    }
    return operation.operands().stream().mapToInt(flattener::valueOf).toArray();
  }

  /** Returns the values for a helper that holds the result, which lies in {@code range}. */
  Domain resultsOf(Operation operation, int[] operands, Domain range) {
    if (isMatrixLookup(operation)) {
      return Domain.of(cellsOf(operation));
    }
    if (operation.operator() == Operator.ELEMENT && areConstant(entriesOf(operands))) {
      return Domain.of(valuesOf(entriesOf(operands)));
    }
    return range;
  }

  /**
   * Requires {@code operation} to be defined on {@code operands} and to give {@code result}. Any of
   * these variables may be the same, and a constant is a variable with one value.
   */
  void install(Operation operation, int[] operands, int result) {
    if (isMatrixLookup(operation)) {
      Lookup.Index rows = indexOf(operation, 0, operands[0]);
      Lookup.Index columns = indexOf(operation, 1, operands[1]);
      network.add(new MatrixLookup(new Lookup(cellsOf(operation), rows, columns, result), scratch));
      return;
    }
    Operator operator = operation.operator();
    switch (operator) {
      case TIMES -> network.add(product(operands[0], operands[1], result));
      case DIV -> network.add(new Quotient(operands[0], operands[1], result, scratch));
      case MOD -> network.add(new Remainder(operands[0], operands[1], result, scratch));
      case POW -> network.add(new Power(operands[0], operands[1], result, scratch));
      case ABS -> network.add(absolute(operands, result));
      case MIN, MAX -> network.add(extremum(operands, result, operator == Operator.MAX));
      case ELEMENT -> network.add(element(entriesOf(operands), operands[0], result));
      case POSITION -> network.add(position(operands, result));
      case COUNT -> Counting.installCount(operands, result, network);
      case DISTINCT_VALUES -> Counting.installDistinctValues(operands, result, network);
    }
  }

  /** Returns whether it picks from constants by a row and a column that are never out of range. */
  private static boolean isMatrixLookup(Operation operation) {
    List<IntExpr> of = operation.operands();
    return operation.operator() == Operator.ELEMENT
        && !operation.isPartial()
        && of.get(0) instanceof Operation place
        && place.operator() == Operator.POSITION
        && Flattener.fitsInt(operation.lowerBound(), operation.upperBound())
        && of.stream().skip(1).allMatch(cell -> cell.lowerBound() == cell.upperBound());
  }

  /** Returns the row, the column, the height and the width. */
  private static List<IntExpr> placeIn(Operation lookup) {
    return ((Operation) lookup.operands().get(0)).operands();
  }

  private static int[] cellsOf(Operation lookup) {
    return lookup.operands().stream().skip(1).mapToInt(cell -> (int) cell.lowerBound()).toArray();
  }

  private static Lookup.Index indexOf(Operation lookup, int axis, int variable) {
    IntExpr index = placeIn(lookup).get(axis);
    long first = unshifted(index).lowerBound() - index.lowerBound();
    return new Lookup.Index(
        variable, (int) first, (int) placeIn(lookup).get(2 + axis).lowerBound());
  }

  /** A small shift needs no helper, since the filter can count from anywhere. */
  private static IntExpr unshifted(IntExpr index) {
    Linear linear = index.linear();
    return linear.isShiftedVariable() && Math.abs(linear.constant()) < MAX_SHIFT
        ? linear.term(0)
        : index;
  }

  private Filter product(int x, int y, int result) {
    if (x == y) {
      return new Power(x, network.flattener.constant(2), result, scratch);
    }
    if (isSwitch(x) || isSwitch(y)) {
      int[] entries = {network.flattener.constant(0), isSwitch(x) ? y : x};
      return element(entries, isSwitch(x) ? x : y, result);
    }
    return new Product(x, y, result, scratch);
  }

  private Filter absolute(int[] operands, int result) {
    return operands.length == 1
        ? new Absolute(operands[0], result, scratch)
        : new Distance(operands[0], operands[1], valueOf(operands[2]), result);
  }

  private Filter extremum(int[] operands, int result, boolean largest) {
    int[] different = IntStream.of(operands).distinct().toArray();
    return network.areWords(different) && network.areWords(result)
        ? new WordExtremum(different, result, largest)
        : new Extremum(different, result, largest);
  }

  private Filter element(int[] entries, int index, int result) {
    return areConstant(entries)
        ? new ConstantElement(valuesOf(entries), index, result, scratch)
        : new Element(entries, index, result, scratch);
  }

  private Filter position(int[] of, int result) {
    return new Position(of[0], of[1], result, valueOf(of[2]), valueOf(of[3]), scratch);
  }

  private static int[] entriesOf(int[] operands) {
    return Arrays.copyOfRange(operands, 1, operands.length);
  }

  private boolean isSwitch(int x) {
    return network.domain(x).min() == 0 && network.domain(x).max() == 1;
  }

  private boolean areConstant(int[] variables) {
    return IntStream.of(variables).allMatch(x -> network.domain(x).size() == 1);
  }

  private int valueOf(int constant) {
    return network.domain(constant).min();
  }

  private int[] valuesOf(int[] constants) {
    return IntStream.of(constants).map(this::valueOf).toArray();
  }
}
