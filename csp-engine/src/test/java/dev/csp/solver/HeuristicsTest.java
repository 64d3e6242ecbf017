package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.SearchListener;
import dev.csp.search.Strategy;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HeuristicsTest {
  private final Model model = new Model();

  private static List<String> decisions(Solver.Builder builder, Model model) {
    List<String> decisions = new ArrayList<>();
    SearchListener recorder =
        new SearchListener() {
          @Override
          public void onDecision(Atom decision, int depth) {
            decisions.add(decision.toString());
          }
        };
    assertThat(builder.listener(recorder).build().count(model).isComplete()).isTrue();
    return decisions;
  }

  private String firstDecision(VariableOrder order) {
    return decisions(Solver.builder().variableOrder(order), model).get(0);
  }

  private List<Integer> valuesTried(ValueOrder order, IntVar x) {
    Solver solver =
        Solver.builder()
            .variableOrder(VariableOrders.input())
            .valueOrder(order)
            .branching(Branching.EACH_VALUE)
            .build();
    return solver.solutions(model).map(solution -> solution.value(x)).distinct().toList();
  }

  @Test
  void eachVariableOrderPicksWhatItSays() {
    IntVar first = model.intVar("first", 1, 4);
    model.intVar("small", 1, 3);
    IntVar tied = model.intVar("tied", 1, 3);
    IntVar hub = model.intVar("hub", 1, 5);
    IntVar last = model.intVar("last", 1, 4);
    List.of(first, tied, last).forEach(other -> model.add(hub.ne(other)));

    assertThat(firstDecision(VariableOrders.input())).startsWith("first");
    assertThat(firstDecision(VariableOrders.mostConstrainedFirst())).startsWith("small");
    assertThat(firstDecision(VariableOrders.mostConstrainedThenDegree())).startsWith("tied");
    assertThat(firstDecision(VariableOrders.degree())).startsWith("hub");
    assertThat(firstDecision(VariableOrders.domOverWeightedDegree())).startsWith("hub");
    assertThat(firstDecision(VariableOrders.smallest((state, x) -> -x.index()))).startsWith("last");
  }

  @Test
  void weightsLeadTheSearchToTheHardPart() {
    List<IntVar> easy = model.intVars("easy", 24, 0, 1);
    for (int i = 0; i < easy.size(); i += 2) {
      model.add(easy.get(i).ne(easy.get(i + 1)));
      model.add(easy.get(i).ne(easy.get(i + 1)));
      model.add(easy.get(i).ne(easy.get(i + 1)));
    }
    List<IntVar> triangle = model.intVars("hard", 3, 0, 1);
    for (int i = 0; i < 3; i++) {
      model.add(triangle.get(i).ne(triangle.get((i + 1) % 3)));
    }

    assertThat(decisions(Solver.builder().variableOrder(VariableOrders.input()), model))
        .hasSizeGreaterThan(8000);
    assertThat(
            decisions(
                Solver.builder().variableOrder(VariableOrders.domOverWeightedDegree()), model))
        .hasSizeLessThan(100);
  }

  @Test
  void eachValueOrderTriesWhatItSays() {
    IntVar x = model.intVar("x", Domain.of(1, 2, 4, 7, 8));
    IntVar y = model.intVar("y", 1, 8);
    model.add(y.le(x));

    assertThat(valuesTried(ValueOrders.ascending(), x)).containsExactly(1, 2, 4, 7, 8);
    assertThat(valuesTried(ValueOrders.descending(), x)).containsExactly(8, 7, 4, 2, 1);
    assertThat(valuesTried(ValueOrders.middle(), x)).containsExactly(4, 2, 7, 1, 8);
    assertThat(valuesTried(ValueOrders.leastConstraining(), x)).containsExactly(8, 7, 4, 2, 1);
  }

  @Test
  void leastConstrainingLooksAheadEvenUnderBacktracking() {
    model.add(model.intVar("x", 1, 3).ge(model.intVar("y", 1, 3)));
    Solver.Builder builder =
        Solver.builder()
            .propagation(Propagation.BACKTRACKING)
            .valueOrder(ValueOrders.leastConstraining());
    assertThat(decisions(builder, model).get(0)).isEqualTo("x = 3");
  }

  @Test
  void eachBranchingDividesAsItSays() {
    model.intVar("x", 1, 3);

    assertThat(decisions(Solver.builder().branching(Branching.BINARY), model))
        .containsExactly("x = 1", "x != 1", "x = 2", "x != 2");
    assertThat(decisions(Solver.builder().branching(Branching.EACH_VALUE), model))
        .containsExactly("x = 1", "x = 2", "x = 3");
    assertThat(decisions(Solver.builder().branching(Branching.SPLIT), model))
        .containsExactly("x <= 2", "x <= 1", "x >= 2", "x >= 3");
  }

  @Test
  void theSeedReachesBothRandomOrders() {
    Model queens = Models.queens(6);
    for (Strategy strategy :
        List.of(
            Strategy.open().withVariableOrder(VariableOrders.random()),
            Strategy.open().withValueOrder(ValueOrders.random()))) {
      assertThat(decisions(Solver.builder().strategy(strategy).seed(1), queens))
          .isEqualTo(decisions(Solver.builder().strategy(strategy).seed(1), queens))
          .isNotEqualTo(decisions(Solver.builder().strategy(strategy).seed(2), queens));
    }
  }

  @Test
  void anOrderWithMemoryIsMadeAfreshForEachSearch() {
    AtomicInteger made = new AtomicInteger();
    VariableOrder order =
        VariableOrder.perSearch(
            "counted",
            state -> {
              made.incrementAndGet();
              return VariableOrders.input();
            });
    Prepared prepared = Solver.builder().variableOrder(order).build().prepare(Models.queens(6));

    assertThat(prepared.count().value() + prepared.count().value()).isEqualTo(8);
    assertThat(made).hasValue(2);
  }

  @Test
  void aChoiceThatIsNotOnOfferIsAClearError() {
    IntVar x = model.intVar("x", Domain.of(1, 2, 8, 9));
    model.intVar("y", 1, 9);

    assertThatIllegalStateException()
        .isThrownBy(() -> Solver.builder().valueOrder((state, any) -> 5).build().solve(model))
        .withMessageContaining("chose 5, which is not a remaining value of x");
    assertThatIllegalStateException()
        .isThrownBy(() -> Solver.builder().variableOrder(state -> x).build().solve(model))
        .withMessageContaining("state.unassigned()");
  }
}
