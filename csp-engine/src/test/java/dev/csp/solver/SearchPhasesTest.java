package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.constraints.Constraints;
import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.SearchListener;
import dev.csp.search.SearchState;
import dev.csp.search.Solution;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Phases, the value orders that go with them, and the solver's own choice of values. */
class SearchPhasesTest {
  private final Model model = new Model();
  private final List<Atom> decisions = new ArrayList<>();

  private Solver watched(Strategy strategy) {
    SearchListener listener =
        new SearchListener() {
          @Override
          public void onDecision(Atom decision, int depth) {
            decisions.add(decision);
          }
        };
    return Solver.builder().strategy(strategy).listener(listener).threads(1).build();
  }

  @Test
  void eachGroupHasItsTurnAndItsOwnOrders() {
    IntVar other = model.intVar("other", 0, 1);
    IntVar late = model.intVar("late", 4, 5);
    IntVar early = model.intVar("early", 0, 3);
    IntVar a = model.intVar("a", Domain.of(1, 2, 90));
    IntVar b = model.intVar("b", 1, 3);
    Strategy plan =
        SearchPhases.first(
                List.of(b, a), VariableOrders.mostConstrainedFirst(), ValueOrders.median())
            .then(
                List.of(late, a, early),
                VariableOrders.smallest(SearchState::min),
                ValueOrders.upperHalfFirst())
            .strategy();
    watched(plan).solve(model);
    assertThat(decisions)
        .containsExactly(
            Atom.eq(b, 2),
            Atom.eq(a, 2),
            Atom.ge(early, 2),
            Atom.ge(early, 3),
            Atom.ge(late, 5),
            Atom.eq(other, 0));
  }

  @Test
  void everyOrderKeepsToItsGroupAndLosesNoSolution() {
    List<IntVar> x = model.intVars("x", 4, 1, 4);
    model.add(Constraints.allDifferent(x));
    List<IntVar> group = List.of(x.get(3), x.get(1));
    for (VariableOrder order : VariableOrders.all()) {
      SearchPhases phases = SearchPhases.first(group, order, ValueOrders.lowerHalfFirst());
      for (Strategy strategy : List.of(phases.strategy(), phases.asAdvice())) {
        decisions.clear();
        assertThat(watched(strategy).solutions(model)).hasSize(24);
        assertThat(decisions.subList(0, 3))
            .as("%s", order)
            .extracting(Atom::variable)
            .isSubsetOf(group);
      }
    }
  }

  @Test
  void aVariableOfAnotherModelIsRefused() {
    model.intVar("x", 0, 1);
    List<IntVar> foreign = new Model().intVars("y", 1, 0, 1);
    Solver solver =
        watched(
            SearchPhases.first(foreign, VariableOrders.input(), ValueOrders.median()).strategy());
    assertThatIllegalArgumentException().isThrownBy(() -> solver.solve(model));
  }

  @Test
  void savedValuesKeepTheBoundsOfTheOrderBehindThem() {
    IntVar x = model.intVar("x", 0, 2);
    ValueOrder notTheLeast = ValueOrders.branching((state, y) -> Atom.ge(y, state.min(y) + 1));
    watched(Strategy.open().withValueOrder(ValueOrders.phaseSaving(notTheLeast))).solve(model);
    assertThat(decisions).containsExactly(Atom.ge(x, 1), Atom.ge(x, 2));
  }

  @Test
  void theFirstSolutionFollowsTheObjectiveThroughItsDefinitions() {
    List<IntVar> sold = model.intVars("sold", 3, 0, 100);
    IntVar price = model.intVar("price", 1, 9);
    IntVar waste = model.intVar("waste", 0, 50);
    IntVar units = model.intVar("units", Expressions.sum(sold));
    IntVar income = model.intVar("income", units.times(price));
    IntVar loss = model.intVar("loss", waste.minus(income));
    List<Solution> found = new ArrayList<>();
    Solver.builder()
        .variableOrder(VariableOrders.input())
        .onSolution(found::add)
        .threads(1)
        .build()
        .minimize(model, loss);
    assertThat(found).extracting(solution -> solution.value(loss)).containsExactly(-2700);
  }

  @Test
  void hugeDomainsAreSearchedFromZeroOutwards() {
    IntVar x = model.intVar("x", Domain.MIN_VALUE, Domain.MAX_VALUE);
    IntVar y = model.intVar("y", Domain.MIN_VALUE, Domain.MAX_VALUE);
    model.add(x.plus(y).eq(10));
    Solution found = Solver.standard().solve(model).solution().orElseThrow();
    assertThat(found.value(x)).isBetween(-1, 11);
  }
}
