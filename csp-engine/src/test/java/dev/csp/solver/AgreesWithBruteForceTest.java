package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Comparators;
import dev.csp.model.Atom;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.search.Strategy;
import dev.csp.search.Uniqueness.Verdict;
import dev.csp.solver.RandomModel.Expression;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

class AgreesWithBruteForceTest {
  private static final List<Strategy> STRATEGIES = Strategies.all();

  private static final Comparator<List<Integer>> LEXICALLY =
      Comparators.<Integer, Integer>lexicographical(Comparator.naturalOrder())::compare;

  @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
  void everyStrategyListsExactlyTheSolutions(@ForAll long seed) {
    RandomModel random = new RandomModel(seed);
    List<List<Integer>> expected = random.bruteForce(List.of());
    for (Strategy strategy : STRATEGIES) {
      Solver solver = Solver.builder().strategy(strategy).seed(seed).build();
      assertThat(list(solver.prepare(random.model)))
          .as("%s on%n%s", strategy, random)
          .isEqualTo(expected);
    }
    Statistics.collect(expected.isEmpty());
    Statistics.coverage(
        coverage -> {
          coverage.check(true).percentage(share -> share > 10);
          coverage.check(false).percentage(share -> share > 30);
        });
  }

  @Property(tries = 3000, seed = "2", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void manyPreparedModelsAnswerEachQuestionAfresh(@ForAll long seed) {
    aPreparedModelAnswersEachQuestionAfresh(seed);
  }

  @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
  void aPreparedModelAnswersEachQuestionAfresh(@ForAll long seed) {
    RandomModel random = new RandomModel(seed);
    Prepared prepared = anySolver(seed).prepare(random.model);
    for (int facts : new int[] {2, 0, 3, 1}) {
      List<Atom> assumptions = Stream.generate(random::atom).limit(facts).toList();
      List<List<Integer>> expected = random.bruteForce(assumptions);
      Prepared narrowed = prepared.assuming(assumptions);
      String about = assumptions + " on\n" + random;

      assertThat(narrowed.solve().status())
          .as(about)
          .isEqualTo(expected.isEmpty() ? Status.UNSATISFIABLE : Status.SOLVED);
      assertThat(narrowed.count().value()).as(about).isEqualTo(expected.size());
      assertThat(narrowed.uniqueness().verdict())
          .as(about)
          .isEqualTo(
              List.of(Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)
                  .get(Math.min(2, expected.size())));
      assertThat(list(narrowed)).as(about).isEqualTo(expected);
    }
  }

  @Property(tries = 3000, seed = "3", shrinking = ShrinkingMode.OFF)
  void optimaAreTheBestOfAllSolutions(@ForAll long seed) {
    RandomModel random = new RandomModel(seed);
    Expression objective = random.expression();
    List<Atom> assumptions = seed % 3 == 0 ? List.of(random.atom()) : List.of();
    LongSummaryStatistics expected =
        random.bruteForce(assumptions).stream()
            .map(values -> values.stream().mapToInt(Integer::intValue).toArray())
            .mapToLong(objective.plain())
            .summaryStatistics();
    Prepared prepared = anySolver(seed).prepare(random.model).assuming(assumptions);
    Result least = prepared.minimize(objective.modelled());
    Result most = prepared.maximize(objective.modelled());

    String about = objective.modelled() + " on\n" + random;
    assertThat(List.of(least.status(), most.status()))
        .as(about)
        .containsOnly(expected.getCount() == 0 ? Status.UNSATISFIABLE : Status.OPTIMAL);
    if (expected.getCount() > 0) {
      assertThat(least.objective()).as(about).hasValue(expected.getMin());
      assertThat(most.objective()).as(about).hasValue(expected.getMax());
    }
  }

  private static Solver anySolver(long seed) {
    int pick = Math.floorMod(Long.hashCode(seed), 2 * STRATEGIES.size());
    return Solver.builder().strategy(STRATEGIES.get(pick < STRATEGIES.size() ? pick : 0)).build();
  }

  private static List<List<Integer>> list(Prepared prepared) {
    return prepared.solutions().map(it -> it.values(it.variables())).sorted(LEXICALLY).toList();
  }
}
