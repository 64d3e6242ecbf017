package dev.csp.benchmarks.puzzles;

import dev.csp.benchmarks.match.NumberReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** Finds a solution of a formula in the DIMACS CNF format. */
public final class ChocoSat extends ChocoPuzzle {
  public ChocoSat(String setting) {
    super(setting, 1);
  }

  @Override
  Function<Model, IntVar[]> read(Path file) throws IOException {
    List<Integer> numbers =
        NumberReader.in(Files.readString(file).replaceAll("(?m)^c.*|(?s)^%.*", ""));
    return model -> {
      BoolVar[] x = model.boolVarArray(numbers.get(0));
      List<BoolVar> positive = new ArrayList<>();
      List<BoolVar> negative = new ArrayList<>();
      for (int literal : numbers.subList(2, numbers.size())) {
        if (literal == 0) {
          model.addClauses(positive.toArray(BoolVar[]::new), negative.toArray(BoolVar[]::new));
          positive.clear();
          negative.clear();
        } else {
          (literal > 0 ? positive : negative).add(x[Math.abs(literal) - 1]);
        }
      }
      return x;
    };
  }
}
