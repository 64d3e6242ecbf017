package dev.csp.engine.compile;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.csp.constraints.Lex;
import dev.csp.constraints.Precedence;
import dev.csp.engine.filter.order.LexOrder;
import dev.csp.engine.filter.order.ValuePrecedence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compiles the constraints that break symmetry by ordering. */
final class Orderings {
  private Orderings() {}

  static void install(Lex constraint, ModelCompiler network) {
    int[] first = constraint.first().stream().mapToInt(network::variableFor).toArray();
    int[] second = constraint.second().stream().mapToInt(network::variableFor).toArray();
    List<Integer> left = new ArrayList<>();
    List<Integer> right = new ArrayList<>();
    Set<List<Integer>> compared = new HashSet<>();
    for (int i = 0; i < Math.min(first.length, second.length); i++) {
      int x = first[i];
      int y = second[i];
      // A pair that was compared before is equal whenever it is reached.
      if (x != y && compared.add(List.of(Math.min(x, y), Math.max(x, y)))) {
        left.add(x);
        right.add(y);
      }
    }
    boolean tieFails =
        first.length == second.length ? constraint.isStrict() : first.length > second.length;
    if (!left.isEmpty()) {
      network.add(new LexOrder(Ints.toArray(left), Ints.toArray(right), tieFails));
    } else if (tieFails) {
      network.addContradiction(first);
    }
  }

  static void install(Precedence constraint, ModelCompiler network) {
    int[] variables = constraint.terms().stream().mapToInt(network::variableFor).toArray();
    network.add(new ValuePrecedence(variables, Longs.toArray(constraint.values())));
  }
}
