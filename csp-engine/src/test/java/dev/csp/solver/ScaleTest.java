package dev.csp.solver;

import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.model.Expressions.constant;
import static dev.csp.model.Expressions.weightedSum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.BoolVar;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import dev.csp.search.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Long chains and long sums, which would overflow the stack if anything recursed along them. */
class ScaleTest {
  private static final int LONG = 100_000;

  private final Solver solver = Solver.standard();
  private final Model model = new Model();

  @Test
  void aLongChainSettlesWithoutQuadraticWork() {
    List<IntVar> xs = model.intVars("x", LONG, 0, 2 * LONG);
    model.add(forAdjacent(xs, IntVar::lt));

    Result result = solver.solve(model);
    assertThat(result.solution().orElseThrow().values(xs)).isSorted();
    assertThat(result.statistics().propagations()).isLessThan(10L * LONG);
  }

  @Test
  void aLongSumIsBuiltOneTermAtATime() {
    List<IntVar> xs = model.intVars("x", LONG, 0, 9);
    IntExpr sum = constant(0);
    for (IntVar x : xs) {
      sum = sum.plus(x);
    }
    model.add(sum.eq(314_159));

    List<Integer> values = solver.solve(model).solution().orElseThrow().values(xs);
    assertThat(values.stream().mapToInt(value -> value).sum()).isEqualTo(314_159);
  }

  @ParameterizedTest
  @EnumSource(Relation.class)
  void aLongSumAgreesWithArithmetic(Relation relation) {
    compareWithArithmetic(relation, 2);
  }

  @ParameterizedTest
  @EnumSource(Relation.class)
  @Tag("slow")
  void soDoManyLongSums(Relation relation) {
    compareWithArithmetic(relation, 25);
  }

  /** Most terms are fixed, so that the solutions are few enough to list independently. */
  private void compareWithArithmetic(Relation relation, int rounds) {
    Random random = new Random(7);
    for (int round = 0; round < rounds; round++) {
      Model sparse = new Model();
      List<IntVar> xs = new ArrayList<>();
      List<Integer> weights = new ArrayList<>();
      List<Long> sums = List.of(0L);
      for (int i = 0; i < 140; i++) {
        int low = random.nextInt(7) - 3;
        IntVar x = sparse.intVar("x" + i, low, i % 25 == round ? low + 2 : low);
        int weight = (1 + random.nextInt(6)) * (random.nextBoolean() ? 1 : -1);
        xs.add(x);
        weights.add(weight);
        sums =
            sums.stream()
                .flatMap(sum -> x.domain().stream().mapToObj(value -> sum + (long) weight * value))
                .toList();
      }
      long target = sums.get(random.nextInt(sums.size()));
      List<Long> allowed = sums.stream().filter(sum -> relation.holds(sum, target)).toList();
      IntExpr sum = weightedSum(weights, xs);

      Model reified = sparse.copy();
      BoolVar holds = reified.boolVar("holds");
      reified.add(holds.iff(sum.is(relation, constant(target))));
      assertThat(solver.solutions(reified).map(found -> found.value(holds)))
          .hasSameSizeAs(sums)
          .filteredOn(value -> value == 1)
          .hasSameSizeAs(allowed);

      sparse.add(sum.is(relation, constant(target)));
      assertThat(solver.count(sparse).value()).isEqualTo(allowed.size());
      assertThat(solver.maximize(sparse, sum).objective())
          .isEqualTo(allowed.stream().mapToLong(value -> value).max());
    }
  }
}
