package dev.csp.benchmarks.colouring;

import com.google.common.collect.Iterables;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import dev.csp.benchmarks.match.CpSatSupport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A Boolean for each vertex and colour, in CP-SAT. It has no settings. */
public final class CpSatColouring extends PeerColouring {
  public CpSatColouring(String setting) {}

  @Override
  SearchResult improve(PeerGraph graph, List<Integer> clique, int palette, Duration limit) {
    CpSatSupport peer = new CpSatSupport();
    CpModel model = peer.model();
    Supplier<BoolVar[]> flags =
        () -> Stream.generate(() -> model.newBoolVar("")).limit(palette).toArray(BoolVar[]::new);
    BoolVar[][] has = Stream.generate(flags).limit(graph.size()).toArray(BoolVar[][]::new);
    BoolVar[] used = flags.get();
    for (int vertex = 0; vertex < has.length; vertex++) {
      model.addExactlyOne(has[vertex]);
      int[] later = graph.laterNeighbours(vertex);
      for (int colour = 0; colour < palette; colour++) {
        List<Literal> follows = new ArrayList<>(List.of(used[colour]));
        for (int other : later) {
          follows.add(has[other][colour].not());
        }
        model.addBoolAnd(follows).onlyEnforceIf(has[vertex][colour]);
      }
    }
    for (int colour = 1; colour < palette; colour++) {
      model.addImplication(used[colour], used[colour - 1]);
    }
    for (int colour = 0; colour < clique.size(); colour++) {
      model.addEquality(has[clique.get(colour)][colour], 1);
    }
    CpSolver solver = peer.minimise(LinearExpr.sum(used), limit);
    int[] best =
        CpSatSupport.hasSolution(solver)
            ? Arrays.stream(has)
                .mapToInt(row -> Iterables.indexOf(List.of(row), solver::booleanValue))
                .toArray()
            : null;
    return new SearchResult(
        Optional.ofNullable(best), CpSatSupport.isExhausted(solver), solver.numConflicts());
  }
}
