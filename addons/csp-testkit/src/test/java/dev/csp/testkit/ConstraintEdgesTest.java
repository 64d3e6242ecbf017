package dev.csp.testkit;

import static dev.csp.constraints.Constraints.ANY;
import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.and;
import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.constraints.Constraints.forbidden;
import static dev.csp.constraints.Constraints.increasing;
import static dev.csp.constraints.Constraints.lexLess;
import static dev.csp.constraints.Constraints.lexLessOrEqual;
import static dev.csp.constraints.Constraints.not;
import static dev.csp.constraints.Constraints.or;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.constraints.Constraints.subcircuit;
import static dev.csp.constraints.Constraints.table;
import static dev.csp.model.Expressions.constant;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.element;
import static dev.csp.model.Expressions.max;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.Automaton;
import dev.csp.constraints.Task;
import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Arguments that constraints get wrong in other solvers, each with its brute-forced answer. */
class ConstraintEdgesTest extends AtEveryLevel {
  private static final Automaton<Integer> CONTAINS_1_2_1 =
      Automaton.<Integer>startingAt("A")
          .move("A", 1, "A")
          .move("A", 2, "A")
          .move("A", 1, "B")
          .move("B", 2, "C")
          .move("C", 1, "D")
          .move("D", 1, "D")
          .move("D", 2, "D")
          .accept("D")
          .build();

  @Test
  void aTableWithTheSameVariableTwice() {
    IntVar x = model.intVar("x", 1, 3);
    IntVar y = model.intVar("y", 5, 6);
    int[][] tuples = {{1, 5, 2}, {2, 5, 1}, {2, 6, 2}, {3, 5, 3}, {3, 6, 1}};
    assertThat(solutions(table(List.of(x, y, x), tuples)))
        .containsExactlyInAnyOrder(List.of(2, 6), List.of(3, 5));
  }

  @Test
  void strictLexWithTheSameVariablesOnBothSides() {
    IntVar x = model.intVar("x", 0, 3);
    IntVar y = model.intVar("y", 0, 3);
    assertThat(solutions(lexLess(List.of(x, y), List.of(x, y)))).isEmpty();
    assertThat(solutions(lexLess(List.of(x, y, constant(1)), List.of(y, x, constant(1)))))
        .hasSize(6);
  }

  @Test
  void argmaxWithTheSameVariableTwice() {
    IntVar x = model.intVar("x", 1, 3);
    IntVar y = model.intVar("y", 1, 3);
    IntVar i = model.intVar("i", 1, 4);
    List<IntExpr> entries = List.of(constant(2), x, y, x);
    IntExpr largest = max(entries);
    model.add(element(entries, i.minus(1)).eq(largest));
    model.add(forAll(4, before -> i.gt(before + 1).implies(entries.get(before).lt(largest))));
    assertThat(solutions()).hasSize(9);
    assertThat(solutions(i.eq(4))).isEmpty();
  }

  @Test
  void sortWithTheSameVariableOnBothSides() {
    IntVar x = model.intVar("x", 1, 4);
    List<IntVar> unsorted = List.of(model.intVar("y", 1, 4), x, x);
    List<IntVar> sorted = List.of(model.intVar("u", 1, 4), x, model.intVar("v", 1, 4));
    Constraint sameEntries = forAll(sorted, it -> count(sorted, it).eq(count(unsorted, it)));
    assertThat(solutions(increasing(sorted), sameEntries)).hasSize(16);
  }

  @Test
  void connectivesOfNothing() {
    BoolVar b = model.boolVar("b");
    model.intVar("x", 1, 2);
    assertThat(solutions(b.iff(and()), not(b))).isEmpty();
    assertThat(solutions(b.iff(and()))).hasSize(2);
    assertThat(solutions(b.iff(or()), b)).isEmpty();
  }

  @Test
  void lexOfUnequalLengths() {
    assertThat(solutions(lexLessOrEqual(model.boolVars("x", 3), model.boolVars("y", 2))))
        .hasSize(12);
  }

  @Test
  void lexOfAnEmptyList() {
    assertThat(solutions(lexLess(List.of(), List.of(model.boolVar("a"))))).hasSize(2);
  }

  @Test
  void allDifferentOnValuesFarApart() {
    AllDifferent different =
        allDifferent(
            model.intVar("x", Domain.of(-2_000_000_000, -1_999_999_998)),
            model.intVar("y", Domain.of(1_900_000_000)),
            model.intVar("z", Domain.of(7, 1_900_000_000)));
    assertThat(solutions(different)).hasSize(2);
    for (AllDifferent.Strength strength : AllDifferent.Strength.values()) {
      assertThat(solutions(different.withStrength(strength))).hasSize(2);
    }
  }

  @Test
  void forbiddenPatternsThatOverlap() {
    int[][] patterns = {{1, ANY, 3}, {ANY, 2, 3}, {2, ANY, ANY}};
    assertThat(solutions(forbidden(model.intVars("x", 3, 1, 3), patterns))).hasSize(14);
  }

  @Test
  void aCircuitNumberedFromZero() {
    assertThat(solutions(circuit(model.intVars("s", 5, 0, 4)))).hasSize(24);
  }

  @Test
  void aCircuitNumberedFromThree() {
    assertThat(solutions(circuit(model.intVars("s", 5, 3, 7), 3))).hasSize(24);
  }

  @Test
  void aReifiedSubcircuit() {
    List<IntVar> next = model.intVars("s", 4, 1, 4);
    BoolVar b = model.boolVar("b");
    model.add(next.get(2).eq(3));
    model.add(b.iff(subcircuit(next, 1)));
    assertThat(solutions()).hasSize(64);
    assertThat(solutions(b)).hasSize(6);
  }

  @Test
  void aTallTaskOfNoDuration() {
    List<Task> tasks =
        List.of(new Task(model.intVar("a", 0, 3), 0), new Task(model.intVar("b", 0, 3), 2));
    assertThat(solutions(cumulative(tasks, List.of(5, 2), 2))).hasSize(16);
  }

  @Test
  void aNonDeterministicAutomaton() {
    assertThat(solutions(regular(model.intVars("x", 5, 1, 2), CONTAINS_1_2_1))).hasSize(11);
  }

  @Test
  void anAutomatonOverNoVariables() {
    assertThat(solutions(regular(List.<IntVar>of(), CONTAINS_1_2_1))).isEmpty();
  }
}
