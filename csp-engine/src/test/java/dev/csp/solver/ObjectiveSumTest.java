package dev.csp.solver;

import static dev.csp.model.Expressions.sum;
import static dev.csp.model.Expressions.weightedSum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** An objective whose sum also stands in other constraints. */
class ObjectiveSumTest {
  private static final Solver IMPATIENT = Solver.builder().nodeLimit(2000).build();

  @Test
  void aBoundOnTheSameSumProvesTheOptimum() {
    Model model = new Model();
    List<IntVar> parts = model.intVars("part", 40, 0, 9);
    model.add(sum(parts).times(3).ge(500));
    Result result = IMPATIENT.minimize(model, sum(parts).times(2));
    assertThat(result.status()).isEqualTo(Status.OPTIMAL);
    assertThat(result.objective()).hasValue(2 * 167);
  }

  @Test
  void soDoesOneOnTheSumThatDefinesTheObjective() {
    Model model = new Model();
    List<IntVar> parts = model.intVars("part", 40, 0, 9);
    IntVar total = model.intVar("total", sum(parts));
    model.add(sum(parts).plus(model.intVar("slack", 3, 9)).le(103));
    Result result = IMPATIENT.maximize(model, total);
    assertThat(result.status()).isEqualTo(Status.OPTIMAL);
    assertThat(result.objective()).hasValue(100);
  }

  @Property(tries = 200, seed = "1")
  void theOptimumIsThatOfAllTheSolutions(@ForAll long seed, @ForAll boolean named) {
    Random random = new Random(seed);
    Model model = new Model();
    List<IntVar> parts = model.intVars("part", 3, -1, 2);
    IntExpr shared = weightedSum(random.ints(3, -3, 4).boxed().toList(), parts);
    IntExpr cost = shared.times(random.nextInt(-2, 3)).plus(random.nextInt(5));
    IntExpr objective = named ? model.intVar("cost", cost) : cost;
    IntExpr other = shared.times(random.nextInt(-3, 4)).plus(model.intVar("other", 0, 2));
    model.add(
        other.is(
            List.of(Relation.values()).get(random.nextInt(6)),
            Expressions.constant(random.nextInt(-5, 6))));
    assertThat(Solver.standard().minimize(model, objective).objective())
        .isEqualTo(Solver.standard().solutions(model).mapToLong(it -> it.value(objective)).min());
  }
}
