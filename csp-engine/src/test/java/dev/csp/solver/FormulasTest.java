package dev.csp.solver;

import static dev.csp.model.Expressions.element;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Strategy;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/** Helper variables, reification and undefined terms, against trying every assignment. */
class FormulasTest {
  private static final List<Strategy> STRATEGIES = Strategies.all();

  private static List<Solution> bruteForce(Model model) {
    List<List<Integer>> domains =
        model.variables().stream().map(x -> x.domain().stream().boxed().toList()).toList();
    return Lists.cartesianProduct(domains).stream()
        .map(values -> Solution.of(model.variables(), values.stream().mapToInt(v -> v).toArray()))
        .filter(candidate -> model.check(candidate).isEmpty())
        .toList();
  }

  private static Solver anySolver(long seed) {
    Random random = new Random(seed);
    int pick = random.nextBoolean() ? 0 : random.nextInt(STRATEGIES.size());
    return Solver.builder().strategy(STRATEGIES.get(pick)).build();
  }

  @Example
  void aTermSharesNoHelperWithOneThatIsUndefinedElsewhere() {
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 5);
    IntVar i = model.intVar("i", 0, 2);
    IntExpr mostlyTwo = element(new int[] {2, 2}, i);
    model.add(x.div(mostlyTwo).eq(1).or(i.eq(2)));
    model.add(x.div(2).ge(1));

    assertThat(Solver.standard().solutions(model))
        .containsExactlyInAnyOrderElementsOf(bruteForce(model));
  }

  @Property(tries = 3000, seed = "1", shrinking = ShrinkingMode.OFF)
  void eachSolutionComesOnce(@ForAll long seed) {
    Model model = new RandomFormula(seed).model;
    List<Solution> expected = bruteForce(model);
    List<Solution> actual = anySolver(seed).solutions(model).toList();

    assertThat(actual).as("%s", model).hasSameSizeAs(expected);
    assertThat(actual.containsAll(expected)).as("%s", model).isTrue();
  }

  @Property(tries = 2000, seed = "2", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void manyOptimaAreTheBestDefinedValues(@ForAll long seed) {
    anOptimumIsTheBestDefinedValue(seed);
  }

  @Property(tries = 250, seed = "2", shrinking = ShrinkingMode.OFF)
  void anOptimumIsTheBestDefinedValue(@ForAll long seed) {
    RandomFormula formula = new RandomFormula(seed);
    IntExpr objective = formula.expression(2);
    Result result = anySolver(seed).maximize(formula.model, objective);

    assertThat(result.isComplete()).isTrue();
    assertThat(result.objective())
        .as("%s on%n%s", objective, formula.model)
        .isEqualTo(
            bruteForce(formula.model).stream()
                .mapToLong(objective::evaluate)
                .filter(value -> value != IntExpr.UNDEFINED)
                .max());
  }

  @Property(tries = 2000, seed = "3", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void manyMoreProjectionsAreRight(@ForAll long seed) {
    solutionsDistinctOnSomeVariablesAreTheirProjections(seed);
  }

  @Property(tries = 200, seed = "3", shrinking = ShrinkingMode.OFF)
  void solutionsDistinctOnSomeVariablesAreTheirProjections(@ForAll long seed) {
    Model model = new RandomFormula(seed).model;
    Random random = new Random(~seed);
    List<IntVar> chosen = model.variables().stream().filter(x -> random.nextBoolean()).toList();
    Prepared prepared = anySolver(seed).prepare(model);
    List<Solution> all = bruteForce(model);

    assertThat(prepared.distinctOn(chosen).solutions().map(it -> it.values(chosen)))
        .containsExactlyInAnyOrderElementsOf(
            all.stream().map(it -> it.values(chosen)).collect(toSet()));
    assertThat(prepared.count().value()).isEqualTo(all.size());
  }

  @Property(tries = 1000, seed = "4", shrinking = ShrinkingMode.OFF)
  void aHintedSolutionComesFirstAndNoneIsLost(@ForAll long seed) {
    Model model = new RandomFormula(seed).model;
    List<Solution> all = bruteForce(model);
    Prepared prepared = anySolver(seed).prepare(model);
    for (Solution last : all.subList(Math.max(0, all.size() - 1), all.size())) {
      assertThat(prepared.hinting(PartialAssignment.of(model.variables(), last)).solutions())
          .hasSameSizeAs(all)
          .startsWith(last);
    }
  }
}
