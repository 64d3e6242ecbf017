package dev.csp.benchmarks.puzzles;

import com.google.common.primitives.Ints;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.ChocoSupport;
import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.BlackBoxConfigurator;
import org.chocosolver.solver.variables.IntVar;

/** Choco's black-box search on a puzzle. The setting is {@code learning} or {@code plain}. */
abstract class ChocoPuzzle implements SolverAdapter {
  private final boolean learning;
  private final int solutionsWanted;

  ChocoPuzzle(String setting, int solutionsWanted) {
    this.learning = setting.equals("learning");
    this.solutionsWanted = solutionsWanted;
  }

  /** Reads a file, and returns what posts its puzzle and gives the variables of a solution. */
  abstract Function<Model, IntVar[]> read(Path file) throws IOException;

  @Override
  public final Attempt load(String source) throws IOException {
    Function<Model, IntVar[]> puzzle = read(Path.of(source));
    return limit -> {
      Model model =
          ChocoSupport.model(SettingsBuilder.prod().setLCG(learning).setEnableSAT(true), limit);
      IntVar[] variables = puzzle.apply(model);
      // The search then leaves helper variables alone, which takes fewer conflicts.
      model.addAsGroup("puzzle", variables);
      BlackBoxConfigurator.forCSP().make(model);
      Solver solver = model.getSolver();
      // After a restart, Choco may meet a solution again.
      Set<List<Integer>> found = new HashSet<>();
      while (found.size() < solutionsWanted && solver.solve()) {
        found.add(Ints.asList(ChocoSupport.values(variables)));
      }
      boolean complete = found.size() == solutionsWanted || ChocoSupport.isExhausted(solver);
      return new Outcome(Bounds.ofCount(found.size(), complete), solver.getFailCount());
    };
  }
}
