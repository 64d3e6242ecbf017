package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import dev.csp.constraints.Constraints;
import dev.csp.model.Atom;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Cancellation;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.Propagation;
import dev.csp.search.Restarts;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.search.Strategy;
import dev.csp.search.Uniqueness.Verdict;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import dev.csp.solver.RandomModel.Expression;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
  private static final List<Strategy> STRATEGIES = Strategies.all();

  /** Threads start at once, and look to each other at nearly every node. */
  static Solver.Builder eager(long seed) {
    Random random = new Random(seed);
    Strategy strategy =
        STRATEGIES.get(random.nextInt(3) == 0 ? 0 : random.nextInt(STRATEGIES.size()));
    return Solver.builder()
        .strategy(strategy)
        .seed(seed)
        .threads(2 + random.nextInt(3))
        .sliceWork(1 + random.nextInt(3) * 100);
  }

  static Solver.Builder two() {
    return Solver.builder().threads(2);
  }

  @AfterEach
  void leavesNoThreadBehind() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("csp-worker"));
  }

  @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
  void agreesWithBruteForce(@ForAll long seed) {
    RandomModel random = new RandomModel(seed);
    Prepared prepared = eager(seed).build().prepare(random.model);
    List<List<Integer>> expected = random.bruteForce(List.of());
    List<IntVar> all = random.model.variables();

    assertThat(prepared.count().value()).isEqualTo(expected.size());
    List<List<Integer>> listed = prepared.solutions().map(it -> it.values(all)).toList();
    assertThat(listed).hasSameSizeAs(expected);
    assertThat(Set.copyOf(listed)).isEqualTo(Set.copyOf(expected));
    assertThat(prepared.uniqueness().verdict())
        .isEqualTo(
            List.of(Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)
                .get(Math.min(2, expected.size())));
    int some = (all.size() + 1) / 2;
    assertThat(prepared.distinctOn(all.subList(0, some)).count().value())
        .isEqualTo(expected.stream().map(it -> it.subList(0, some)).distinct().count());
    Expression objective = random.expression();
    Result least = prepared.minimize(objective.modelled());
    assertThat(least.isComplete()).isTrue();
    assertThat(least.objective())
        .isEqualTo(expected.stream().map(Ints::toArray).mapToLong(objective.plain()).min());
  }

  @Property(tries = 15, seed = "2", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void agreesWithOneThreadOnMoreSuchModels(@ForAll long seed) {
    agreesWithOneThreadWhereThereAreConflictsAndHelperVariables(seed);
  }

  @Property(tries = 3, seed = "2", shrinking = ShrinkingMode.OFF)
  void agreesWithOneThreadWhereThereAreConflictsAndHelperVariables(@ForAll long seed) {
    PlantedModel random = new PlantedModel(seed, 5);
    Strategy strategy = Strategy.open().withLearning(seed % 2 == 0).withRestarts(Restarts.luby(2));
    List<Atom> allButSix =
        random.model.variables().stream()
            .skip(6)
            .map(x -> Atom.eq(x, random.planted.get(0).value(x)))
            .toList();
    Prepared alone = Solver.standard().prepare(random.model);
    Prepared together = eager(seed).strategy(strategy).build().prepare(random.model);
    List<IntVar> some = random.model.variables().subList(0, 3);
    IntExpr cost = random.sum(5);

    assertThat(together.assuming(allButSix).count().value())
        .isEqualTo(alone.assuming(allButSix).count().value());
    assertThat(together.distinctOn(some).count().value())
        .isEqualTo(alone.distinctOn(some).count().value());
    assertThat(together.minimize(cost).objective()).isEqualTo(alone.minimize(cost).objective());
  }

  @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
  void countsQueensWithAnyStrategy(@ForAll long seed) {
    Count count = eager(seed).build().count(Models.queens(6 + (int) (seed & 1)));
    assertThat(count.value()).isEqualTo(seed % 2 == 0 ? 4 : 40);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void listsEachSolutionOnce(int threads) {
    Model model = new Model();
    model.add(model.intVar("x", 1, 5).lt(model.intVar("y", 1, 5)));
    Solver solver = Solver.builder().threads(threads).sliceWork(1).build();
    assertThat(solver.solutions(model)).hasSize(10).doesNotHaveDuplicates();
    assertThat(solver.toBuilder().sliceWork(1000).build().solutions(Models.queens(10)))
        .hasSize(724)
        .doesNotHaveDuplicates();
  }

  @Test
  void countsThroughLongRunsOfRefutedValues() {
    Model model = new Model();
    IntVar x = model.intVar("x", 1, 400);
    IntVar y = model.intVar("y", 1, 400);
    model.add(x.lt(y));
    for (ValueOrder order : List.of(ValueOrders.ascending(), ValueOrders.descending())) {
      Solver solver = two().sliceWork(200).valueOrder(order).build();
      assertThat(solver.count(model).value()).isEqualTo(400 * 399 / 2);
    }
  }

  @Test
  void everyThreadGetsWork() {
    Set<Thread> seen = ConcurrentHashMap.newKeySet();
    Cancellation enough = new Cancellation();
    ValueOrder spy =
        (state, x) -> {
          if (seen.add(Thread.currentThread()) && seen.size() == 1 + 3) {
            enough.cancel();
          }
          return state.min(x);
        };
    Solver solver =
        Solver.builder()
            .threads(3)
            .valueOrder(spy)
            .cancellation(enough)
            .timeLimit(Duration.ofSeconds(30))
            .build();
    assertThat(solver.count(Models.pigeons(20)).stoppedBy()).hasValue(Limit.CANCELLED);
  }

  @Test
  void aSecondStrategyAnswersWhereTheFirstDrowns() {
    Model model = new Model();
    model.boolVars("irrelevant", 60);
    List<IntVar> pigeons = model.intVars("pigeon", 5, 1, 4);
    model.add(Constraints.forPairs(pigeons, IntVar::ne));
    Solver inOrder =
        two().variableOrder(VariableOrders.input()).timeLimit(Duration.ofSeconds(30)).build();

    assertThat(inOrder.solve(model).status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(inOrder.toBuilder().threads(1).nodeLimit(100_000).build().solve(model).status())
        .isEqualTo(Status.UNKNOWN);
  }

  @Test
  void anyOrderThatWeighsHelperVariablesCanBeDivided() {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 6, 1, 100);
    for (int i = 0; i + 3 < x.size(); i++) {
      IntExpr product = x.get(i).times(x.get(i + 1));
      model.add(product.mod(3).eq(x.get(i + 2).plus(x.get(i + 3)).mod(3)));
    }
    x.forEach(each -> model.add(each.mod(25).eq(1).or(each.eq(3))));
    VariableOrder activity = VariableOrders.activity();
    for (VariableOrder order :
        List.of(
            VariableOrders.alternating(activity, VariableOrders.input()),
            VariableOrder.perSearch("mine", activity::forSearch))) {
      Solver solver = two().sliceWork(1).learning(true).variableOrder(order).build();
      assertThat(solver.count(model).value()).isEqualTo(Solver.standard().count(model).value());
    }
  }

  @Test
  void searchesWithOtherLevelsOfPropagationShareNoCompiledModel() {
    Solver textbook = Solver.builder().propagation(Propagation.BACKTRACKING).build();
    Prepared prepared = textbook.prepare(Models.queens(6));
    assertThat(prepared.split(4)).isNotEmpty();
    assertThat(prepared.count().statistics().decisions())
        .isEqualTo(textbook.count(Models.queens(6)).statistics().decisions());

    Strategy suggested = Strategy.open().withPropagation(Propagation.FORWARD_CHECKING);
    Prepared pigeons =
        two().sliceWork(1).build().withDefaults(suggested).prepare(Models.pigeons(8));
    assertThat(pigeons.count().value()).isZero();
    assertThat(pigeons.solve().status()).isEqualTo(Status.UNSATISFIABLE);
  }
}
