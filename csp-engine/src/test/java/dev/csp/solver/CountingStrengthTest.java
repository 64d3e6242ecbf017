package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allDifferentExcept;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.precedence;
import static dev.csp.model.Expressions.distinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Count;
import dev.csp.search.Propagation;
import dev.csp.search.ValueOrder;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Lists that are long enough for long augmenting paths and nested Hall sets. Plain backtracking
 * gives the right count, and domain strength must reach it without a single dead end.
 */
class CountingStrengthTest {
  private static final int TRIES = Integer.getInteger("csp.tries", 16);
  private static final int LENGTH = 8;
  private static final Solver ORACLE =
      Solver.builder().propagation(Propagation.BACKTRACKING).build();

  private final Random random = new Random(0);

  /** The gap between values: a large one takes the filters off their paths for words. */
  private int stride;

  @Test
  void allDifferentByDomain() {
    check(LENGTH + 1, terms -> allDifferent(terms).withStrength(Strength.DOMAIN));
  }

  @Test
  void allDifferentByBoundsOnRanges() {
    for (int attempt = 0; attempt < TRIES; attempt++) {
      Model model = new Model();
      for (int i = 0; i < LENGTH; i++) {
        int min = random.nextInt(LENGTH);
        model.intVar("x" + i, min, min + random.nextInt(5));
      }
      model.add(allDifferent(model.variables()).withStrength(Strength.BOUNDS));
      long expected = ORACLE.count(model).value();
      for (ValueOrder order : List.of(ValueOrders.ascending(), ValueOrders.descending())) {
        Solver solver = Solver.builder().valueOrder(order).build();
        assertThat(solver.count(model).value()).as("%s", model).isEqualTo(expected);
        assertThat(solver.solve(model).report().statistics().failures())
            .as("%s", model)
            .isLessThanOrEqualTo(expected == 0 ? 1 : 0);
      }
    }
  }

  @Test
  void allDifferentButZero() {
    check(LENGTH - 1, terms -> allDifferentExcept(terms, 0));
  }

  @Test
  void enoughDistinctValues() {
    check(LENGTH, terms -> distinctValues(terms).ge(LENGTH - 1 - random.nextInt(2)));
  }

  @Test
  void givenCardinalities() {
    check(
        6,
        terms ->
            cardinality(
                terms, values(5), random.ints(5, 1, 3).mapToObj(Expressions::constant).toList()));
  }

  @Test
  void valuePrecedence() {
    check(5, terms -> precedence(values(4), terms));
  }

  private List<Integer> values(int count) {
    return IntStream.range(0, count).mapToObj(value -> value * stride).toList();
  }

  private void check(int values, Function<List<IntVar>, Constraint> recipe) {
    int solvable = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
      stride = attempt % 2 == 0 ? 1 : 1000;
      Model model = new Model();
      for (int i = 0; i < LENGTH; i++) {
        IntStream picks = random.ints(2 + random.nextInt(3), 0, values);
        model.intVar("x" + i, Domain.of(picks.map(pick -> pick * stride).toArray()));
      }
      model.add(recipe.apply(model.variables()));
      Solver solver =
          Solver.builder()
              .variableOrder(VariableOrders.random())
              .valueOrder(ValueOrders.random())
              .seed(attempt)
              .build();

      Count count = solver.count(model);

      assertThat(count.value()).as("%s", model).isEqualTo(ORACLE.count(model).value());
      assertThat(count.report().statistics().failures())
          .as("%s", model)
          .isLessThanOrEqualTo(count.value() == 0 ? 1 : 0);
      solvable += count.value() > 0 ? 1 : 0;
    }
    assertThat(solvable).isGreaterThan(TRIES / 10);
  }
}
