package dev.csp.testkit;

import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.connected;
import static dev.csp.constraints.Constraints.forbidden;
import static dev.csp.constraints.Constraints.inverse;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.constraints.Constraints.runs;
import static dev.csp.constraints.Constraints.subcircuit;
import static dev.csp.constraints.Constraints.table;

import dev.csp.constraints.Automaton;
import dev.csp.constraints.Constraints;
import dev.csp.model.Grid;
import dev.csp.model.IntExpr;
import java.util.List;

/** Tables, automata and graphs. */
class TupleCasesTest extends Cases {
  final ConstraintCheck table = check(g -> table(g.terms(3), tuples(g, 3)));
  final ConstraintCheck forbidden = check(g -> forbidden(g.terms(3), tuples(g, 3)));
  final ConstraintCheck regular = check(g -> regular(g.terms(g.number(0, 5)), automaton(g)));
  final ConstraintCheck runs =
      check(g -> runs(g.terms(g.number(0, 7), 0, 1), g.list(g.number(0, 2), () -> g.number(1, 3))));

  final ConstraintCheck inverse =
      check(
          g -> {
            int size = g.number(0, 4);
            return inverse(g.terms(size, -1, size), g.terms(size, -1, size));
          });
  final ConstraintCheck circuit = check(g -> circuit(successors(g)));
  final ConstraintCheck subcircuit = check(g -> subcircuit(successors(g)));
  final ConstraintCheck connected =
      check(g -> connected(Grid.of(g.number(1, 3), g.number(1, 3), (row, column) -> g.bool())));

  private static List<List<Integer>> tuples(Given g, int arity) {
    return g.list(
        g.number(0, 12),
        () -> g.list(arity, () -> g.number(0, 5) == 5 ? Constraints.ANY : g.value()));
  }

  private static Automaton<Integer> automaton(Given g) {
    Automaton.Builder<Integer> automaton = Automaton.startingAt(0);
    for (int moves = g.number(1, 12); moves > 0; moves--) {
      automaton.move(g.number(0, 2), g.value(), g.number(0, 2));
    }
    return automaton.accept(0).build();
  }

  private static List<IntExpr> successors(Given g) {
    int size = g.number(0, 6);
    return g.terms(size, -1, size);
  }
}
