package dev.csp.engine.reason;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A store that has lost values at random, on a branch that replaced an earlier one, and a {@link
 * Reason} that looks at it from part of the way. Plain sets say what that should see.
 */
final class RandomHistory {
  private static final long NO_FACT = -1;
  private static final List<Relation> RELATIONS = List.of(Relation.values());

  final Store store;
  final History history;
  final Reason reason;
  final int time;

  /** The values of each variable at the root. */
  final List<NavigableSet<Integer>> root;

  /** The values at the root that the supposition allows. */
  final List<NavigableSet<Integer>> supposed;

  /** The values at {@link #time} that the supposition allows. */
  final List<NavigableSet<Integer>> shown;

  private final Random random;

  RandomHistory(List<Domain> domains, Random random) {
    this.random = random;
    store = new Store(domains, new Meter(() -> {}));
    change(2);
    store.forgetLog();
    history = new History(store);
    root = values();
    supposed = values();
    store.push();
    changeAndNote();
    store.pop();
    history.undo();
    store.push();
    changeAndNote();
    int now = store.logSize();
    shown = values();
    reason = new Reason(store, history);
    long fact = random.nextInt(4) > 0 ? supposition(random.nextInt(domains.size())) : NO_FACT;
    changeAndNote();
    // A search asks about the very entry that changed a variable.
    time =
        IntStream.range(now, store.logSize())
            .filter(entry -> store.loggedCell(entry) < domains.size())
            .findFirst()
            .orElse(now);
    reason.goTo(time);
    if (fact != NO_FACT) {
      reason.suppose(fact);
    }
  }

  private void changeAndNote() {
    change(random.nextInt(6 * store.variableCount()));
    history.note(0);
  }

  private void change(int count) {
    for (int i = 0; i < count; i++) {
      int x = random.nextInt(store.variableCount());
      int value = store.valueAt(x, random.nextLong(store.size(x)));
      store.impose(x, random.nextInt(4) > 0 ? Relation.NE : anyRelation(), value);
    }
  }

  Relation anyRelation() {
    return RELATIONS.get(random.nextInt(RELATIONS.size()));
  }

  private long supposition(int x) {
    Relation relation = anyRelation();
    int value = store.valueAt(x, random.nextLong(store.size(x)));
    IntPredicate passes = v -> relation.holds(v, value);
    long passing = shown.get(x).stream().filter(passes::test).count();
    if (passing > 0 && passing < store.size(x) && (relation != Relation.NE || store.isWord(x))) {
      shown.get(x).removeIf(v -> !passes.test(v));
      supposed.get(x).removeIf(v -> !passes.test(v));
      return Facts.of(store, x, relation, value);
    }
    return NO_FACT;
  }

  private List<NavigableSet<Integer>> values() {
    List<NavigableSet<Integer>> all = new ArrayList<>();
    for (int x = 0; x < store.variableCount(); x++) {
      all.add(new TreeSet<>());
      for (int v = store.min(x); v != Integer.MAX_VALUE; v = store.next(x, v)) {
        all.get(x).add(v);
      }
    }
    return all;
  }

  /** Returns the values of {@code x} that neither the supposition nor a cited fact rules out. */
  NavigableSet<Integer> uncited(int x) {
    NavigableSet<Integer> left = new TreeSet<>(supposed.get(x));
    FactList cited = reason.facts();
    for (int i = 0; i < cited.size(); i++) {
      long fact = cited.fact(i);
      if (Facts.variable(fact) == x) {
        left.removeIf(value -> !allows(fact, value));
      }
    }
    return left;
  }

  /** Returns whether every cited fact was true before {@link #time}, and is filed as of when. */
  boolean citesOnlyThePast() {
    FactList cited = reason.facts();
    return IntStream.range(0, cited.size())
        .allMatch(
            i ->
                Facts.isTrue(store, cited.fact(i))
                    && cited.time(i) == Facts.timeOf(history, cited.fact(i))
                    && cited.time(i) > History.ROOT
                    && cited.time(i) < time);
  }

  boolean allows(long fact, int value) {
    long limit = (long) Facts.key(fact) + store.base(Facts.variable(fact));
    return List.of(Relation.EQ, Relation.NE, Relation.GE, Relation.LT)
        .get(Facts.kind(fact))
        .holds(value, limit);
  }
}
