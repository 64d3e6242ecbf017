package dev.csp.benchmarks.suite;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static dev.csp.model.Expressions.sum;

import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.model.Grid;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The models of {@code src/main/minizinc}, as a user of this framework would write them. */
final class SuiteModels {
  private SuiteModels() {}

  static Model queens(int n) {
    Model model = new Model();
    List<IntVar> column = model.intVars("column", n, 1, n);
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        model.add(column.get(i).ne(column.get(j)));
        model.add(column.get(i).plus(i).ne(column.get(j).plus(j)));
        model.add(column.get(i).minus(i).ne(column.get(j).minus(j)));
      }
    }
    return model;
  }

  static Model costas(int n) {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", n, 1, n);
    model.add(allDifferent(x));
    IntStream.rangeClosed(1, n - 2)
        .forEach(gap -> model.add(allDifferent(n - gap, i -> x.get(i + gap).minus(x.get(i)))));
    return model;
  }

  static Model allInterval(int n) {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", n, 0, n - 1);
    model.add(allDifferent(x));
    model.add(allDifferent(n - 1, i -> x.get(i + 1).minus(x.get(i)).abs()));
    return model;
  }

  static Model langford(int n) {
    Model model = new Model();
    List<IntVar> first = model.intVars("first", n, 1, 2 * n);
    List<IntVar> second = model.intVars("second", n, 1, 2 * n);
    model.add(forAll(n, i -> second.get(i).eq(first.get(i).plus(i + 2))));
    model.add(allDifferent(model.variables()));
    return model;
  }

  static Model magicSquare(int n) {
    Model model = new Model();
    int total = n * (n * n + 1) / 2;
    Grid<IntVar> cell = model.intGrid("cell", n, n, 1, n * n);
    model.add(allDifferent(cell.cells()));
    model.add(forAll(cell.lines(), line -> sum(line).eq(total)));
    model.add(sum(cell.diagonal()).eq(total));
    model.add(sum(cell.antiDiagonal()).eq(total));
    return model;
  }

  /** The last variable is the length of the ruler. */
  static Model golomb(int n) {
    Model model = new Model();
    List<IntVar> mark = model.intVars("mark", n, 0, n * n);
    model.add(mark.get(0).eq(0));
    model.add(strictlyIncreasing(mark));
    List<IntExpr> distances = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        distances.add(mark.get(j).minus(mark.get(i)));
      }
    }
    model.add(allDifferent(distances).withStrength(Strength.BOUNDS));
    model.add(distances.get(0).lt(distances.get(distances.size() - 1)));
    return model;
  }

  static Model knights(int n) {
    Model model = new Model();
    List<IntVar> next = model.intVars("next", n * n, 0, n * n - 1);
    model.add(forAll(n * n, square -> next.get(square).in(BoardGraphs.knightMoves(n, square))));
    model.add(circuit(next));
    return model;
  }

  static Model mycielski(int n) {
    Model model = new Model();
    List<IntVar> colour = model.intVars("colour", BoardGraphs.mycielskiSize(n), 1, n - 1);
    model.add(
        forAll(
            BoardGraphs.mycielskiEdges(n),
            edge -> colour.get(edge.from()).ne(colour.get(edge.to()))));
    model.add(colour.get(0).eq(1));
    model.add(colour.get(1).eq(2));
    return model;
  }
}
