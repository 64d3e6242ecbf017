package dev.csp.testkit;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allDifferentExcept;
import static dev.csp.constraints.Constraints.allEqual;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.precedence;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.distinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.Automaton;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Term;
import dev.csp.model.Var;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A variable over a list of integers has codes 0, 1, ..., which must not pass for its values. */
class MixedTermsTest extends AtEveryLevel {
  private final Var<Integer> listed = model.variable("listed", List.of(7, 0));
  private final IntVar plain = model.intVar("plain", 6, 7);
  private final List<Term<Integer>> both = List.of(listed, plain);

  /** Returns each solution as the two values side by side. */
  private List<String> pairs(Constraint constraint) {
    return solutions(constraint).stream()
        .map(codes -> listed.decode(codes.get(0)) + "" + codes.get(1))
        .sorted()
        .toList();
  }

  @Test
  void termsAreComparedByValue() {
    assertThat(pairs(allDifferent(both))).containsExactly("06", "07", "76");
    assertThat(pairs(allDifferentExcept(both, 0))).containsExactly("06", "07", "76");
    assertThat(pairs(allEqual(both))).containsExactly("77");
    assertThat(pairs(distinctValues(both).eq(1))).containsExactly("77");
    assertThat(pairs(count(List.of(listed), plain).eq(1))).containsExactly("77");
    assertThat(pairs(count(List.of(plain), listed).eq(1))).containsExactly("77");
  }

  @Test
  void aListedValueMeansTheSameForEachTerm() {
    Automaton<Integer> sevens = Automaton.<Integer>startingAt(0).move(0, 7, 0).accept(0).build();
    assertThat(pairs(count(both, 7).eq(1))).containsExactly("07", "76");
    assertThat(pairs(cardinality(both, Map.of(7, 2)))).containsExactly("77");
    assertThat(pairs(precedence(List.of(0, 7), both))).containsExactly("06", "07");
    assertThat(pairs(regular(both, sevens))).containsExactly("77");
  }
}
