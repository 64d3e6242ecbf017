package dev.csp.benchmarks.suite;

import dev.csp.benchmarks.workload.ChocoQueens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.nary.circuit.PropNoSubtour;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;

/** {@link SuiteModels} in Choco. Each method posts a model, and returns what to branch on. */
record ChocoModels(Model model, String level) {
  IntVar[] post(SuiteModel which, int n) {
    return switch (which) {
      case QUEENS -> ChocoQueens.post(model, n);
      case COSTAS -> costas(n);
      case ALL_INTERVAL -> allInterval(n);
      case LANGFORD -> langford(n);
      case MAGIC_SQUARE -> magicSquare(n);
      case GOLOMB -> golomb(n);
      case KNIGHTS -> knights(n);
      case MYCIELSKI -> mycielski(n);
    };
  }

  private IntVar[] costas(int n) {
    IntVar[] x = distinct(model.intVarArray(n, 1, n, false));
    for (int gap = 1; gap <= n - 2; gap++) {
      IntVar[] steps = distinct(model.intVarArray(n - gap, 1 - n, n - 1, false));
      for (int i = 0; i < steps.length; i++) {
        model.arithm(x[i], "+", steps[i], "=", x[i + gap]).post();
      }
    }
    return x;
  }

  private IntVar[] allInterval(int n) {
    IntVar[] x = distinct(model.intVarArray(n, 0, n - 1, false));
    IntVar[] distances = distinct(model.intVarArray(n - 1, 0, n - 1, false));
    for (int i = 0; i < distances.length; i++) {
      model.distance(x[i + 1], x[i], "=", distances[i]).post();
    }
    return x;
  }

  private IntVar[] langford(int n) {
    IntVar[] places = new IntVar[2 * n];
    for (int i = 0; i < n; i++) {
      places[i] = model.intVar(1, 2 * n - i - 2, false);
      places[n + i] = model.offset(places[i], i + 2);
    }
    return distinct(places);
  }

  private IntVar[] magicSquare(int n) {
    IntVar[][] cell = model.intVarMatrix(n, n, 1, n * n, false);
    List<IntVar[]> lines = new ArrayList<>(List.of(cell));
    lines.addAll(List.of(ArrayUtils.transpose(cell)));
    lines.add(IntStream.range(0, n).mapToObj(i -> cell[i][i]).toArray(IntVar[]::new));
    lines.add(IntStream.range(0, n).mapToObj(i -> cell[i][n - 1 - i]).toArray(IntVar[]::new));
    lines.forEach(line -> model.sum(line, "=", n * (n * n + 1) / 2).post());
    return distinct(ArrayUtils.flatten(cell));
  }

  private IntVar[] golomb(int n) {
    boolean boundsOnly = level.equals("BC");
    IntVar[] mark = model.intVarArray(n, 0, n * n, boundsOnly);
    IntVar[] distances = distinct(model.intVarArray(n * (n - 1) / 2, -n * n, n * n, boundsOnly));
    model.arithm(mark[0], "=", 0).post();
    model.increasing(mark, 1).post();
    int pair = 0;
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        model.arithm(mark[i], "+", distances[pair++], "=", mark[j]).post();
      }
    }
    model.arithm(distances[0], "<", distances[pair - 1]).post();
    return mark;
  }

  private IntVar[] knights(int n) {
    IntVar[] next = new IntVar[n * n];
    Arrays.setAll(next, square -> model.intVar(BoardGraphs.knightMoves(n, square)));
    if (level.equals("DEFAULT")) {
      model.circuit(next).post();
    } else {
      // Choco's light circuit, but with a free choice of all-different.
      new Constraint("no subtour", new PropNoSubtour(distinct(next), 0)).post();
    }
    return next;
  }

  private IntVar[] mycielski(int n) {
    IntVar[] colour = model.intVarArray(BoardGraphs.mycielskiSize(n), 1, n - 1, false);
    for (BoardGraphs.Edge edge : BoardGraphs.mycielskiEdges(n)) {
      model.arithm(colour[edge.from()], "!=", colour[edge.to()]).post();
    }
    model.arithm(colour[0], "=", 1).post();
    model.arithm(colour[1], "=", 2).post();
    return colour;
  }

  private IntVar[] distinct(IntVar[] variables) {
    model.allDifferent(variables, level).post();
    return variables;
  }
}
