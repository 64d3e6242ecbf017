package dev.csp.benchmarks.puzzles;

import dev.csp.benchmarks.match.ChocoSupport;
import dev.csp.benchmarks.match.NumberReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;

/** Looks for two solutions of a nonogram, with an automaton for each line. */
public final class ChocoNonogram extends ChocoPuzzle {
  public ChocoNonogram(String setting) {
    super(setting, 2);
  }

  @Override
  Function<Model, IntVar[]> read(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    List<List<Integer>> rows = clues(lines, "rows");
    List<List<Integer>> columns = clues(lines, "columns");
    return model -> {
      IntVar[][] black = model.boolVarMatrix(rows.size(), columns.size());
      for (int row = 0; row < rows.size(); row++) {
        post(model, black[row], rows.get(row));
      }
      for (int column = 0; column < columns.size(); column++) {
        post(model, ArrayUtils.getColumn(black, column), columns.get(column));
      }
      return ArrayUtils.flatten(black);
    };
  }

  private static List<List<Integer>> clues(List<String> lines, String heading) {
    return lines.stream()
        .dropWhile(line -> !line.strip().equals(heading))
        .skip(1)
        .takeWhile(line -> line.matches("\\s*\\d.*"))
        .map(NumberReader::in)
        .toList();
  }

  private static void post(Model model, IntVar[] line, List<Integer> runs) {
    FiniteAutomaton automaton = ChocoSupport.automatonOfRuns(runs);
    if (model.getSolver().isLCG()) {
      // Choco's own filter cannot explain itself, so it takes Choco's decomposition.
      model.regularDec(line, automaton);
    } else {
      model.regular(line, automaton).post();
    }
  }
}
