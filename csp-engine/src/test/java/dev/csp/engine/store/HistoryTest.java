package dev.csp.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The past of one wide variable, against a copy of its values from each time. */
class HistoryTest {
  private static final int X = 0;

  private final Random random = new Random(4);

  /** The values before each entry of the log, and then the present ones. */
  private final List<NavigableSet<Integer>> copies = new ArrayList<>();

  private static Store storeOf(Domain domain) {
    return new Store(List.of(domain), new Meter(() -> {}));
  }

  @Test
  void longPastsAreRecalledExactlyAfterBacktracking() {
    for (int stride : new int[] {1, 3, 1000}) {
      Domain domain = Domain.of(IntStream.range(-150, 150).map(i -> i * stride).toArray());
      Store store = storeOf(domain);
      History history = new History(store);
      copies.clear();
      copies.add(new TreeSet<>(domain.stream().boxed().toList()));
      for (int round = 0; round < 12; round++) {
        store.push();
        for (int run = 0; run < 25 && store.size(X) > 10; run++) {
          for (int changes = random.nextInt(4); changes > 0; changes--) {
            removeAny(store);
          }
          history.note(run);
        }
        for (int question = 0; question < 60; question++) {
          compare(history, random.nextInt(copies.size()), random.nextInt(-160, 160) * stride);
        }
        if (random.nextInt(3) == 0) {
          store.pop();
          history.undo();
          copies.subList(store.logSize() + 1, copies.size()).clear();
        }
      }
    }
  }

  private void removeAny(Store store) {
    NavigableSet<Integer> before = copies.get(copies.size() - 1);
    int inner = store.valueAt(X, random.nextLong(store.size(X)));
    int value = List.of(before.first(), before.last(), inner).get(random.nextInt(3));
    store.remove(X, value);
    while (copies.size() < store.logSize()) {
      copies.add(before);
    }
    NavigableSet<Integer> after = new TreeSet<>(before);
    after.remove(value);
    copies.add(after);
  }

  private void compare(History history, int time, int value) {
    NavigableSet<Integer> then = copies.get(time);
    int min = then.first();
    int max = then.last();
    assertThat(Store.minOfBounds(history.cellAt(X, time))).isEqualTo(min);
    assertThat(Store.maxOfBounds(history.cellAt(X, time))).isEqualTo(max);
    assertThat(WidePast.count(history, X, min, max, time)).isEqualTo(then.size());
    assertThat(WidePast.had(history, X, value, time)).isEqualTo(then.contains(value));
    assertThat(history.whenWithin(X, min, max))
        .isEqualTo(entryThatMade(values -> values.first() >= min && values.last() <= max));
    if (!then.contains(value)) {
      assertThat(history.whenRemoved(X, value))
          .isEqualTo(entryThatMade(values -> !values.contains(value)));
    }
    if (value >= min && value <= max) {
      assertThat(WidePast.ceiling(history, X, value, time)).isEqualTo(then.ceiling(value));
      assertThat(WidePast.floor(history, X, value, time)).isEqualTo(then.floor(value));
    }
  }

  private int entryThatMade(Predicate<NavigableSet<Integer>> fact) {
    return (int) copies.stream().takeWhile(fact.negate()).count() - 1;
  }

  /** Walking back one entry at a time, this would take some 10^11 steps. */
  @Test
  void everyStepOfACreepingBoundCanBeLookedUp() {
    int steps = 300_000;
    Store store = storeOf(Domain.range(0, steps));
    History history = new History(store);
    for (int step = 0; step < steps; step++) {
      store.remove(X, step);
      history.note(0);
    }
    assertThat(IntStream.range(0, steps).filter(step -> !isRecalled(history, step))).isEmpty();
  }

  @Test
  void everyOneOfManyHolesCanBeLookedUpUntilItJoinsTheRoot() {
    int holes = 200_000;
    Store store = storeOf(Domain.range(-1, holes));
    History history = new History(store);
    int[] entries = new int[holes];
    for (int value = 0; value < holes; value++) {
      store.remove(X, value);
      history.note(0);
      entries[value] = store.logSize() - 1;
    }
    IntUnaryOperator whenRemoved = value -> history.whenRemoved(X, value);
    assertThat(IntStream.range(0, holes).map(whenRemoved).toArray()).isEqualTo(entries);
    history.addToRoot(0);
    assertThat(IntStream.range(0, holes).map(whenRemoved).distinct()).containsExactly(History.ROOT);
  }

  @Test
  void holesOutlastThoseOfLaterBranches() {
    Store store = storeOf(Domain.range(-1, 4000));
    History history = new History(store);
    int[] entries = new int[100];
    for (int value = 0; value < entries.length; value++) {
      store.remove(X, value);
      history.note(0);
      entries[value] = store.logSize() - 1;
    }
    for (int branch = 0; branch < 30; branch++) {
      store.push();
      random.ints(60, entries.length, 4000).forEach(value -> store.remove(X, value));
      history.note(0);
      store.pop();
      history.undo();
    }

    assertThat(IntStream.range(0, entries.length).map(v -> history.whenRemoved(X, v)).toArray())
        .isEqualTo(entries);
  }

  @Test
  void eachChangeInOneRunKeepsItsOwnResult() {
    Store store = storeOf(Domain.range(0, 2));
    History history = new History(store);
    store.remove(X, 0);
    store.remove(X, 1);
    history.note(0);

    assertThat(List.of(history.cellAfter(0), history.cellAfter(1))).containsExactly(0b110L, 0b100L);
  }

  private static boolean isRecalled(History history, int step) {
    return Store.minOfBounds(history.cellAt(X, step)) == step
        && history.whenWithin(X, step + 1, Integer.MAX_VALUE) == step
        && history.whenRemoved(X, step) == step;
  }
}
