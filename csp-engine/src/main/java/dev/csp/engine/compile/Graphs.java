package dev.csp.engine.compile;

import com.google.common.primitives.Ints;
import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.constraints.Circuit;
import dev.csp.constraints.Connected;
import dev.csp.constraints.Constraints;
import dev.csp.constraints.Inverse;
import dev.csp.engine.filter.graph.Arcs;
import dev.csp.engine.filter.graph.CircuitScc;
import dev.csp.engine.filter.graph.Connectivity;
import dev.csp.engine.filter.graph.InverseChannel;
import dev.csp.engine.filter.graph.SubcircuitScc;
import dev.csp.engine.filter.graph.SubtourElimination;
import dev.csp.engine.filter.graph.WordCircuit;
import dev.csp.model.IntExpr;
import dev.csp.model.Linear;
import java.util.Arrays;
import java.util.List;

/** Compiles the constraints on permutations, tours and regions. */
final class Graphs {
  private Graphs() {}

  static void install(Inverse inverse, ModelCompiler network) {
    if (inverse.size() > 0) {
      network.add(new InverseChannel(arcsOf(inverse.terms(), inverse.size(), network)));
    }
  }

  static void install(Circuit circuit, ModelCompiler network) {
    List<IntExpr> next = circuit.terms();
    if (next.isEmpty()) {
      return;
    }
    Arcs arcs = arcsOf(next, next.size(), network);
    network.require(Constraints.allDifferent(next).withStrength(Strength.DOMAIN));
    if (circuit.visitsAll() && next.size() > 1 && next.size() <= Long.SIZE) {
      network.add(new WordCircuit(arcs));
    } else {
      network.add(new SubtourElimination(arcs, circuit.visitsAll()));
      network.add(circuit.visitsAll() ? new CircuitScc(arcs) : new SubcircuitScc(arcs));
    }
  }

  static void install(Connected connected, ModelCompiler network) {
    int[][] neighbours = new int[connected.terms().size()][];
    Arrays.setAll(
        neighbours,
        node -> {
          network.meter().spend(1 + connected.neighbours(node).size());
          return Ints.toArray(connected.neighbours(node));
        });
    network.add(new Connectivity(network.variablesFor(connected.terms()), neighbours));
  }

  /** A shifted variable needs no helper, so nodes may be numbered from anywhere at no cost. */
  private static Arcs arcsOf(List<IntExpr> terms, int nodeCount, ModelCompiler network) {
    int[] variables = new int[terms.size()];
    long[] offsets = new long[terms.size()];
    for (int i = 0; i < variables.length; i++) {
      Linear linear = terms.get(i).linear();
      boolean shifted = linear.isShiftedVariable();
      variables[i] = network.variableFor(shifted ? linear.term(0) : terms.get(i));
      offsets[i] = shifted ? linear.constant() : 0;
    }
    return new Arcs(network.distinct(variables), offsets, nodeCount);
  }
}
