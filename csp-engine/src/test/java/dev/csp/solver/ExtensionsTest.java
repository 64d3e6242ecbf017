package dev.csp.solver;

import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Request;
import dev.csp.plugin.Specialist;
import dev.csp.search.Count;
import dev.csp.search.Status;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What users plug in: propagators, propagation levels and plug-ins. */
class ExtensionsTest {
  private final Model model = new Model();

  private record With(Constraint test, Supplier<Propagator> propagator) implements Constraint {
    @Override
    public List<IntVar> scope() {
      return test.scope();
    }

    @Override
    public boolean isSatisfiedBy(Assignment values) {
      return test.isSatisfiedBy(values);
    }

    @Override
    public Optional<Propagator> newPropagator() {
      return Optional.of(propagator.get());
    }
  }

  /** At most one variable is 1. It remembers which variables it has already seen fixed. */
  private static final class AtMostOne implements Propagator {
    private final List<IntVar> flags;
    private Wiring.Reversible seen;

    AtMostOne(List<IntVar> flags) {
      this.flags = flags;
    }

    @Override
    public void attach(Wiring wiring) {
      flags.forEach(flag -> wiring.watch(flag, Wiring.Event.MIN));
      wiring.cost(Wiring.Cost.CONSTANT);
      wiring.idempotent();
      seen = wiring.reversible(0);
    }

    @Override
    public boolean propagate(Domains domains) {
      for (IntVar flag : flags) {
        if (seen.get() == 0 && domains.min(flag) == 1) {
          seen.set(1);
          return flags.stream().allMatch(other -> other.equals(flag) || domains.fix(other, 0));
        }
      }
      return true;
    }
  }

  @Test
  void aPropagatorsStateIsRestoredOnBacktracking() {
    List<IntVar> flags = model.intVars("flag", 30, 0, 1);
    model.add(
        new With(
            satisfying(flags, it -> it.values(flags).stream().mapToInt(v -> v).sum() <= 1),
            () -> new AtMostOne(flags)));
    Count count = Solver.builder().valueOrder(ValueOrders.descending()).build().count(model);

    assertThat(count.value()).isEqualTo(31);
    assertThat(count.statistics().failures()).isZero();
  }

  @Test
  void aPropagatorThatLoopsPastAFailureIsUnwound() {
    IntVar x = model.intVar("x", 0, 3);
    Propagator careless =
        domains -> {
          while (domains.min(x) < 10) {
            domains.remove(x, domains.min(x));
          }
          return true;
        };
    model.add(new With(x.ge(10), () -> careless));
    assertThat(Solver.standard().solve(model).status()).isEqualTo(Status.UNSATISFIABLE);
  }

  @Test
  void steppingOutsideTheScopeIsAClearError() {
    IntVar x = model.intVar("x", 0, 3);
    IntVar y = model.intVar("y", 0, 3);
    Model reading = model.copy();
    reading.add("peek", satisfying(List.of(x), it -> it.value(x) < it.value(y)));
    model.add("poke", new With(x.ge(0), () -> domains -> domains.fix(y, 0)));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.standard().solve(reading))
        .withMessageContaining("peek uses y, which is not in its scope");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.standard().solve(model))
        .withMessageContaining("poke uses y, which is not in its scope");
  }

  @Test
  void aLambdaPrunesBeforeItsVariablesAreFixed() {
    List<IntVar> xs = model.intVars("x", 3, 1, 9);
    model.add(satisfying(xs, it -> it.values(xs).stream().mapToInt(v -> v).sum() == 27));
    Count count = Solver.standard().count(model);

    assertThat(count.value()).isEqualTo(1);
    assertThat(count.statistics().decisions()).isZero();
  }

  @Test
  void aStrongerLevelNeedsFewerDecisions() {
    Count singleton =
        Solver.builder().propagation(Strategies.SINGLETON).build().count(Models.queens(8));

    assertThat(singleton.value()).isEqualTo(92);
    assertThat(singleton.statistics().decisions())
        .isLessThan(Solver.standard().count(Models.queens(8)).statistics().decisions());
  }

  private record Guesser(int guess) implements Plugin, Specialist {
    @Override
    public String name() {
      return "guesser";
    }

    @Override
    public Optional<Specialist> recognise(Model any) {
      return Optional.of(this);
    }

    @Override
    public Optional<Iterator<int[]>> solutions(Request request) {
      return request.needsSharedSearch()
          ? Optional.empty()
          : Optional.of(List.of(new int[] {guess}).iterator());
    }
  }

  @Test
  void aPluginAnswersUnlessItDeclines() {
    model.add(model.intVar("x", 0, 3).eq(2));
    Solver solver = Solver.builder().plugins(List.of(new Guesser(2))).build();

    assertThat(solver.count(model).solver()).isEqualTo("guesser");
    assertThat(solver.toBuilder().nodeLimit(9).build().count(model).solver()).isEqualTo("search");
    assertThat(solver.toBuilder().noPlugins().build().count(model).solver()).isEqualTo("search");
  }

  @Test
  void aWrongSolutionNeverReachesTheCaller() {
    model.add(model.intVar("x", 0, 3).ge(2));
    for (int wrong : new int[] {1, 4}) {
      Solver solver =
          Solver.builder().plugins(List.of(new Guesser(wrong))).checkCounts(true).build();
      assertThatIllegalStateException().isThrownBy(() -> solver.solve(model));
      assertThatIllegalStateException()
          .isThrownBy(() -> solver.count(model))
          .withMessageContaining("\"guesser\" proposed a solution that is wrong for x");
    }
  }
}
