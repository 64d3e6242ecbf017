package dev.csp.problems.queens.plugin;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problems.queens.Queens;
import dev.csp.search.Branching;
import dev.csp.search.Count;
import dev.csp.search.Propagation;
import dev.csp.search.SearchListener;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class BitmaskQueensPluginTest {
  private static final String PLUGIN = "bitmask-queens";
  private static final Solver SEARCH = Solver.builder().noPlugins().build();

  private final Model model = new Model();

  private static List<Constraint> pairwise(List<IntVar> q) {
    List<Constraint> constraints = new ArrayList<>();
    for (int i = 0; i < q.size(); i++) {
      for (int j = 0; j < i; j++) {
        constraints.add(q.get(i).ne(q.get(j)));
        constraints.add(q.get(i).plus(i).ne(q.get(j).plus(j)));
        constraints.add(q.get(j).minus(q.get(i)).ne(j - i));
      }
    }
    return constraints;
  }

  private void assertAnsweredBy(String solver, long total) {
    Count count = Solver.standard().count(model);
    assertThat(count.solver()).isEqualTo(solver);
    assertThat(count.value()).isEqualTo(total);
  }

  @Example
  void recognisesPairwiseDisequalitiesFromOne() {
    pairwise(model.intVars("q", 8, 1, 8)).forEach(model::add);
    assertAnsweredBy(PLUGIN, 92);
    assertThat(Solver.standard().solve(model).solution().orElseThrow().values(model.variables()))
        .containsExactly(1, 5, 8, 6, 3, 7, 2, 4);
  }

  @Example
  void recognisesLambdas() {
    List<IntVar> q = model.intVars("q", 7, -3, 3);
    model.add(allDifferent(q));
    for (int i = 0; i < 7; i++) {
      for (int j = 0; j < i; j++) {
        int rows = i - j;
        model.add(satisfying(q.get(i), q.get(j), (a, b) -> Math.abs(a - b) != rows));
      }
    }
    assertAnsweredBy(PLUGIN, 40);
  }

  @Example
  void declinesAWiderBoard() {
    pairwise(model.intVars("q", 4, 1, 5)).forEach(model::add);
    assertAnsweredBy("search", 12);
  }

  @Example
  void declinesRooks() {
    model.add(allDifferent(model.intVars("q", 5, 1, 5)));
    assertAnsweredBy("search", 120);
  }

  @Example
  void declinesWhatOnlyTheSearchCanHonour() {
    for (Solver.Builder builder :
        List.of(
            Solver.builder().variableOrder(VariableOrders.input()),
            Solver.builder().valueOrder(ValueOrders.ascending()),
            Solver.builder().propagation(Propagation.FULL),
            Solver.builder().branching(Branching.BINARY),
            Solver.builder().nodeLimit(1_000_000),
            Solver.builder().listener(new SearchListener() {}))) {
      assertThat(Queens.of(6).count(builder.build()).solver()).isEqualTo("search");
      assertThat(Queens.of(6).solve(builder.build()).solver()).isEqualTo("search");
    }
  }

  @Property(tries = 1000, seed = "1")
  void aChangedModelGetsTheSameAnswerAsFromTheSearch(@ForAll long seed) {
    Random random = new Random(seed);
    Model changed = new Model();
    int n = 4 + random.nextInt(4);
    List<IntVar> q = changed.intVars("q", n, 1, n);
    List<Constraint> constraints = pairwise(q);
    IntVar x = q.get(random.nextInt(n));
    IntVar y = q.get(random.nextInt(n));
    int k = random.nextInt(n + 1);
    switch (random.nextInt(8)) {
      case 0 -> constraints.remove(random.nextInt(constraints.size()));
      case 1 -> constraints.add(x.ne(y.plus(k)));
      case 2 -> constraints.add(x.le(y));
      case 3 -> constraints.add(x.ge(k));
      case 4 -> constraints.add(allDifferent(x, y.plus(k)));
      case 5 -> constraints.add(x.plus(y).plus(q.get(0)).ne(3L * k));
      case 6 -> constraints.add(satisfying(x, value -> value % 2 == 0));
      default -> changed.intVar("extra", 1, 2);
    }
    constraints.forEach(changed::add);
    List<Atom> facts = random.nextBoolean() ? List.of() : List.of(Atom.le(y, k), Atom.ne(x, 2));

    Count count = Solver.standard().prepare(changed).assuming(facts).count();
    assertThat(count.value()).isEqualTo(SEARCH.prepare(changed).assuming(facts).count().value());
    Statistics.collect(count.solver());
    Statistics.coverage(
        coverage -> {
          coverage.check(PLUGIN).percentage(share -> share > 20);
          coverage.check("search").percentage(share -> share > 20);
        });
  }
}
