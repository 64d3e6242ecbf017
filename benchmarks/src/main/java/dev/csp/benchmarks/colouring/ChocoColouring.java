package dev.csp.benchmarks.colouring;

import dev.csp.benchmarks.match.ChocoSupport;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.BlackBoxConfigurator;
import org.chocosolver.solver.variables.IntVar;

/** A variable for each vertex, in Choco with learning. It has no settings. */
public final class ChocoColouring extends PeerColouring {
  public ChocoColouring(String setting) {}

  @Override
  SearchResult improve(PeerGraph graph, List<Integer> clique, int palette, Duration limit) {
    Model model = ChocoSupport.model(SettingsBuilder.prod().setLCG(true), limit);
    IntVar[] colours = new IntVar[graph.size()];
    Arrays.setAll(
        colours,
        vertex ->
            clique.contains(vertex)
                ? model.intVar(clique.indexOf(vertex))
                : model.intVar(0, palette - 1, false));
    for (int vertex = 0; vertex < colours.length; vertex++) {
      for (int other : graph.laterNeighbours(vertex)) {
        model.arithm(colours[vertex], "!=", colours[other]).post();
      }
    }
    IntVar highest = model.intVar(clique.size() - 1, palette - 1, false);
    model.max(highest, colours).post();
    model.setObjective(Model.MINIMIZE, highest);
    BlackBoxConfigurator.forCOP().make(model);
    Solver solver = model.getSolver();
    int[] best = null;
    while (solver.solve()) {
      best = ChocoSupport.values(colours);
    }
    return new SearchResult(
        Optional.ofNullable(best), ChocoSupport.isExhausted(solver), solver.getFailCount());
  }
}
