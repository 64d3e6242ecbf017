package dev.csp.testkit;

import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.connected;
import static dev.csp.constraints.Constraints.forbidden;
import static dev.csp.constraints.Constraints.inverse;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.constraints.Constraints.runs;
import static dev.csp.constraints.Constraints.subcircuit;
import static dev.csp.constraints.Constraints.table;
import static dev.csp.testkit.Consistency.DOMAIN;
import static dev.csp.testkit.Consistency.VALUE;

import dev.csp.constraints.Automaton;
import dev.csp.constraints.Constraints;
import dev.csp.model.Constraint;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.function.Supplier;

/** Tables, automata and graphs. */
class TupleCasesTest extends Cases {
  private static final int TRIES = 40;
  private static final List<String> SHIFTS = List.of("early", "late", "night", "off");

  final ConstraintCheck table =
      check(g -> anyTable(g, true, true)).claiming(DOMAIN).withTries(TRIES);
  final ConstraintCheck forbidden =
      check(g -> anyTable(g, false, false)).claiming(DOMAIN).withTries(TRIES);
  final ConstraintCheck forbiddenPatterns =
      check(g -> anyTable(g, false, true)).claiming(DOMAIN).withTries(TRIES);
  final ConstraintCheck symbolicTable =
      check(
              g ->
                  table(
                      g.list(2, () -> g.variable(SHIFTS)),
                      tuples(g, 2, true, () -> g.oneOf(SHIFTS))))
          .claiming(DOMAIN)
          .withTries(TRIES);

  /** The strength holds although a variable is named twice. */
  final ConstraintCheck repeatingTable =
      check(
              g -> {
                IntVar x = g.intVar(0, 2);
                List<IntVar> terms = List.of(x, g.intVar(0, 2), x);
                List<List<Object>> tuples = tuples(g, 3, true, () -> g.number(0, 2));
                return g.number(0, 1) == 0 ? table(terms, tuples) : forbidden(terms, tuples);
              })
          .claiming(DOMAIN)
          .withTries(TRIES);

  final ConstraintCheck regular =
      check(g -> regular(g.terms(g.number(0, 5)), automaton(g, g::value)))
          .claiming(DOMAIN)
          .withTries(TRIES);
  final ConstraintCheck symbolicRegular =
      check(g -> regular(g.list(3, () -> g.variable(SHIFTS)), automaton(g, () -> g.oneOf(SHIFTS))))
          .claiming(DOMAIN)
          .withTries(TRIES);
  final ConstraintCheck runs =
      check(g -> runs(g.terms(g.number(0, 7), 0, 1), g.list(g.number(0, 2), () -> g.number(1, 3))))
          .claiming(DOMAIN)
          .withTries(TRIES);

  final ConstraintCheck inverse =
      check(
              g -> {
                int size = g.number(0, 4);
                return inverse(g.terms(size, -1, size), g.terms(size, -1, size));
              })
          .claiming(VALUE)
          .withTries(TRIES);
  final ConstraintCheck inverseOfAnything =
      check(g -> inverse(g.terms(2), g.terms(2))).withTries(TRIES);

  /** What its search prunes depends on the order in which that meets the nodes. */
  final ConstraintCheck circuit =
      check(g -> tour(g, true)).claiming(VALUE).withTries(TRIES).notMonotone();

  final ConstraintCheck subcircuit = check(g -> tour(g, false)).claiming(VALUE).withTries(TRIES);
  final ConstraintCheck subcircuitOfAnything = check(g -> subcircuit(g.terms(3))).withTries(TRIES);

  final ConstraintCheck connected =
      check(g -> connected(Grid.of(g.number(1, 3), g.number(1, 3), (row, column) -> g.boolVar())))
          .claiming(DOMAIN)
          .withTries(TRIES);
  final ConstraintCheck connectedGraph =
      check(
              g -> {
                int size = g.number(0, 7);
                List<List<Integer>> edges =
                    g.list(size, () -> g.list(g.number(0, 2), () -> g.number(0, size - 1)));
                return connected(g.list(size, () -> g.term(0, 1).eq(0)), edges::get);
              })
          .claiming(DOMAIN)
          .withTries(TRIES);

  private static Constraint anyTable(Given g, boolean allowed, boolean wildcards) {
    int arity = g.number(0, 4);
    List<List<Object>> tuples = tuples(g, arity, wildcards, g::value);
    return allowed ? table(g.terms(arity), tuples) : forbidden(g.terms(arity), tuples);
  }

  private static List<List<Object>> tuples(
      Given g, int arity, boolean wildcards, Supplier<Object> value) {
    Supplier<Object> entry = () -> wildcards && g.number(0, 3) == 3 ? Constraints.ANY : value.get();
    return g.list(g.number(0, 16), () -> g.list(arity, entry));
  }

  private static <T> Automaton<T> automaton(Given g, Supplier<T> symbol) {
    Automaton.Builder<T> automaton = Automaton.startingAt(0);
    for (int moves = g.number(1, 16); moves > 0; moves--) {
      automaton.move(g.number(0, 2), symbol.get(), g.number(0, 2));
    }
    return automaton.accept(g.number(0, 2), g.number(0, 2)).build();
  }

  private static Constraint tour(Given g, boolean visitsAll) {
    int size = g.number(0, 6);
    int first = g.oneOf(List.of(0, 1, -3, 62));
    var next = g.terms(size, first - 1, first + size);
    return visitsAll ? circuit(next, first) : subcircuit(next, first);
  }
}
