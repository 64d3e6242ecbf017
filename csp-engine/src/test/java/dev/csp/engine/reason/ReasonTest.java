package dev.csp.engine.reason;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

/** What a filter sees of the past, and what its citations say, against plain sets. */
class ReasonTest {
  private static final int TRIES = Integer.getInteger("csp.tries", 1000);
  private static final int X = 0;
  private static final int Y = 1;

  /** Words with and without a base, and the wide forms that have few values. */
  private static final List<Domain> SHAPES =
      List.of(
          Domain.range(0, 9),
          Domain.range(-4, 7),
          Domain.of(-2, -1, 0, 1, 2, 3, 5, 60, 61),
          Domain.of(-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 70),
          Domain.of(-9000, -1, 0, 1, 2, 3, 4, 5, 6, 7, 9000));

  private final Random random = new Random(Long.getLong("csp.seed", 0));

  private void forManyPasts(Consumer<RandomHistory> check) {
    for (int i = 0; i < TRIES; i++) {
      check.accept(new RandomHistory(List.of(anyShape(), anyShape()), random));
    }
  }

  private Domain anyShape() {
    return SHAPES.get(random.nextInt(SHAPES.size()));
  }

  private int nearAValue(RandomHistory past) {
    List<Integer> values = List.copyOf(past.root.get(X));
    return values.get(random.nextInt(values.size())) + random.nextInt(-1, 2);
  }

  @Test
  void showsTheDomainsAsTheyWere() {
    forManyPasts(
        past -> {
          Reason reason = past.reason;
          NavigableSet<Integer> shown = past.shown.get(X);
          NavigableSet<Integer> root = past.root.get(X);
          int value = nearAValue(past);
          assertThat(List.of(reason.min(X), reason.max(X), (int) reason.size(X)))
              .isEqualTo(List.of(shown.first(), shown.last(), shown.size()));
          assertThat(List.of(reason.rootMin(X), reason.rootMax(X)))
              .isEqualTo(List.of(root.first(), root.last()));
          assertThat(List.of(reason.isFixed(X), reason.contains(X, value)))
              .isEqualTo(List.of(shown.size() == 1, shown.contains(value)));
          assertThat(reason.rootContains(X, value)).isEqualTo(root.contains(value));
          assertThat(reason.next(X, value))
              .isEqualTo(requireNonNullElse(shown.higher(value), Integer.MAX_VALUE));
          assertThat(reason.previous(X, value))
              .isEqualTo(requireNonNullElse(shown.lower(value), Integer.MIN_VALUE));
          if (reason.pivot() == X && past.supposed.get(X).contains(value)) {
            assertThat((long) value).isBetween(reason.supposedMin(), reason.supposedMax());
            assertThat(reason.isSupposable(X, value)).isTrue();
          }
        });
  }

  @Test
  void aCitedGapRulesOutItsValues() {
    forManyPasts(
        past -> {
          NavigableSet<Integer> shown = past.shown.get(X);
          int value = nearAValue(past);
          int above = requireNonNullElse(shown.ceiling(value), 99_999);
          int below = requireNonNullElse(shown.lower(value), -99_999);
          int low = random.nextBoolean() ? below + 1 : value;
          past.reason.citeLacks(X, low, above - 1);
          assertRulesOut(past, v -> v >= low && v < above);
        });
  }

  @Test
  void aCitedDomainRulesOutAllThatItLacks() {
    forManyPasts(
        past -> {
          past.reason.citeDomain(X);
          assertRulesOut(past, v -> !past.shown.get(X).contains(v));
        });
  }

  @Test
  void aRefutedFactHasNoValueLeft() {
    forManyPasts(
        past -> {
          long fact = anyFact(past);
          if (past.shown.get(X).stream().noneMatch(v -> past.allows(fact, v))) {
            past.reason.citeLacksAllowedBy(fact);
            assertRulesOut(past, v -> past.allows(fact, v));
          }
        });
  }

  @Test
  void aValueMayBeCitedByABound() {
    forManyPasts(
        past -> {
          int value = nearAValue(past);
          if (!past.shown.get(X).contains(value)) {
            past.reason.citeNot(X, value);
            assertThat(past.citesOnlyThePast()).isTrue();
            assertThat(past.uncited(X).contains(value)).isFalse();
          }
        });
  }

  private static void assertRulesOut(RandomHistory past, IntPredicate lacking) {
    assertThat(past.citesOnlyThePast()).isTrue();
    assertThat(past.uncited(X).stream().filter(lacking::test).toList()).isEmpty();
  }

  @Test
  void aMismatchIsExplainedExactlyWhenNoValuesMatch() {
    forManyPasts(
        past -> {
          int offset = random.nextInt(-4, 5);
          boolean apart =
              past.shown.get(Y).stream().noneMatch(y -> past.shown.get(X).contains(y + offset));
          assertThat(Mismatch.explain(past.reason, X, Y, offset)).isEqualTo(apart);
          if (apart) {
            assertThat(past.citesOnlyThePast()).isTrue();
            NavigableSet<Integer> xs = past.uncited(X);
            assertThat(past.uncited(Y).stream().anyMatch(y -> xs.contains(y + offset))).isFalse();
          }
        });
  }

  @Test
  void aMismatchTooLongToWalkIsLeftUnexplained() {
    Domain many = Domain.range(0, 3000);
    RandomHistory past = new RandomHistory(List.of(many, many), new Random(1));
    past.reason.goTo(0);

    assertThat(Mismatch.explain(past.reason, X, Y, 0)).isFalse();
  }

  @Test
  void factsMeanWhatTheirValuesSay() {
    forManyPasts(
        past -> {
          Store store = past.store;
          long first = anyFact(past);
          long second = anyFact(past);
          List<Integer> root = List.copyOf(past.root.get(X));
          List<Integer> allowed = root.stream().filter(v -> past.allows(first, v)).toList();
          List<Integer> left = allowed.stream().filter(v -> store.contains(X, v)).toList();
          boolean implied = allowed.stream().allMatch(v -> past.allows(second, v));

          assertThat(root.stream().filter(v -> Facts.allows(store, first, v)).toList())
              .isEqualTo(allowed);
          assertThat(Facts.implies(past.history, first, first)).isTrue();
          assertThat(Facts.implies(past.history, first, second) && !implied).isFalse();
          assertThat(Facts.isTrue(store, first)).isEqualTo(left.size() == store.size(X));
          assertThat(Facts.impose(store, first)).isEqualTo(!left.isEmpty());
          assertThat(left.isEmpty() || left.size() == store.size(X)).isTrue();
        });
  }

  private long anyFact(RandomHistory past) {
    List<Integer> values = List.copyOf(past.root.get(X));
    int value = values.get(random.nextInt(values.size()));
    Relation relation = value == past.root.get(X).last() ? Relation.GE : past.anyRelation();
    long fact = Facts.of(past.store, X, relation, value);
    assertThat(values.stream().allMatch(v -> past.allows(fact, v) == relation.holds(v, value)))
        .isTrue();
    return fact;
  }
}
