package dev.csp.engine.filter.user;

import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Atom;
import dev.csp.model.Domains;
import dev.csp.model.Explanation;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import dev.csp.model.Wiring.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a user's propagator is told, and what is made of its answers. */
class UserFilterTest {
  private static final Map<Event, Set<String>> WAKING_CHANGES =
      Map.of(
          Event.FIXED, Set.of("fixed"),
          Event.MIN, Set.of("fixed", "min"),
          Event.MAX, Set.of("fixed", "max"),
          Event.BOUNDS, Set.of("fixed", "min", "max"),
          Event.ANY, Set.of("fixed", "min", "max", "hole"));

  private final Model model = new Model();
  private final List<IntVar> variables = model.intVars("x", 3, 0, 9);
  private final IntVar x = variables.get(1);
  private final IntVar y = variables.get(2);
  private final Store store =
      new Store(variables.stream().map(IntVar::domain).toList(), new Meter(() -> {}));

  private UserFilter attached(Consumer<Wiring> wire, Consumer<Explanation> explainer) {
    Propagator propagator =
        new Propagator() {
          @Override
          public void attach(Wiring wiring) {
            wire.accept(wiring);
          }

          @Override
          public boolean propagate(Domains domains) {
            return false;
          }

          @Override
          public boolean explain(Explanation explanation) {
            explainer.accept(explanation);
            return true;
          }
        };
    TupleTester trial = new TupleTester(satisfying(x, y, (a, b) -> false), variables);
    UserFilter filter = new UserFilter(propagator, trial, variables);
    filter.attach(store);
    return filter;
  }

  @Test
  void twoWatchesOnAVariableWakeForBothAndNoMore() {
    for (Event first : Event.values()) {
      for (Event second : Event.values()) {
        UserFilter filter =
            attached(
                wiring -> {
                  wiring.watch(x, first);
                  wiring.watch(x, second);
                },
                unused -> {});
        List<String> wanted = new ArrayList<>(WAKING_CHANGES.get(first));
        wanted.addAll(WAKING_CHANGES.get(second));

        assertThat(WAKING_CHANGES.get(filter.wakesOn(0))).hasSameElementsAs(wanted);
        assertThat(filter.wakesOn(1)).isNull();
      }
    }
  }

  @Test
  void aPropagatorMayFailWithoutEmptyingADomain() {
    assertThat(attached(unused -> {}, unused -> {}).propagate(store)).isFalse();
  }

  @Test
  void theWiringIsRefusedOnceAttachHasEnded() {
    List<Wiring> kept = new ArrayList<>();
    attached(kept::add, unused -> {});
    Wiring wiring = kept.get(0);

    assertThatIllegalStateException().isThrownBy(() -> wiring.watch(x, Event.ANY));
    assertThatIllegalStateException().isThrownBy(() -> wiring.cost(Wiring.Cost.LINEAR));
    assertThatIllegalStateException().isThrownBy(wiring::idempotent);
    assertThatIllegalStateException().isThrownBy(() -> wiring.reversible(0));
  }

  @Test
  void aReversibleCellGoesBackWithTheSearch() {
    List<Wiring.Reversible> cells = new ArrayList<>();
    attached(wiring -> cells.add(wiring.reversible(7)), unused -> {});
    store.push();
    cells.get(0).set(8);

    assertThat(cells.get(0).get()).isEqualTo(8);
    store.pop();
    assertThat(cells.get(0).get()).isEqualTo(7);
  }

  @Test
  void anExplanationShowsThePast() {
    List<Object> seen = new ArrayList<>();
    allowedAfter(
        y,
        past -> {
          seen.addAll(List.of(past.min(x), past.max(x), past.size(x)));
          seen.addAll(List.of(past.contains(x, 3), past.contains(x, 4)));
          seen.addAll(List.of(past.next(x, 3), past.previous(x, 5)));
        });

    assertThat(seen).containsExactly(2, 6, 4L, true, false, 5, 3);
  }

  @Test
  void aCitationRulesOutWhatItSays() {
    assertThat(allowedAfter(x, it -> it.cite(Atom.ge(x, 2)))).isEqualTo("23456789");
    assertThat(allowedAfter(x, it -> it.cite(Atom.le(x, 7)))).isEqualTo("01234567");
    assertThat(allowedAfter(x, it -> it.cite(Atom.ne(x, 4)))).isEqualTo("012356789");
    assertThat(allowedAfter(y, it -> it.cite(Atom.eq(y, 5)))).isEqualTo("5");
    assertThat(allowedAfter(x, it -> it.citeDomain(x))).isEqualTo("2356");
  }

  @Test
  void aCitationThatWasNotYetTrueIsRefused() {
    for (Atom fact : List.of(Atom.ge(x, 3), Atom.le(x, 5), Atom.ne(x, 3), Atom.eq(x, 6))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> allowedAfter(x, it -> it.cite(fact)))
          .withMessageContaining("not true");
    }
  }

  /** Asks about x in {2, 3, 5, 6} and y = 5, and lists the digits that the answer allows. */
  private String allowedAfter(IntVar variable, Consumer<Explanation> explainer) {
    UserFilter filter = attached(unused -> {}, explainer);
    History history = new History(store);
    Reason reason = new Reason(store, history);
    store.push();
    store.narrow(x.index(), 2, 6);
    store.remove(x.index(), 4);
    store.fix(y.index(), 5);
    reason.goTo(store.logSize());
    store.fix(x.index(), 6);
    history.note(0);
    try {
      assertThat(filter.explain(reason)).isTrue();
    } finally {
      store.pop();
    }
    FactList cited = reason.facts();
    StringBuilder allowed = new StringBuilder();
    variable.domain().stream()
        .filter(
            value ->
                IntStream.range(0, cited.size())
                    .mapToLong(cited::fact)
                    .filter(fact -> Facts.variable(fact) == variable.index())
                    .allMatch(fact -> Facts.allows(store, fact, value)))
        .forEach(allowed::append);
    return allowed.toString();
  }
}
