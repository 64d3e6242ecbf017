package dev.csp.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Every form of domain, against a {@link TreeSet} that is copied at each level. */
class StoreTest {
  private static final int[] SPANS = {1, 2, 63, 64, 65, 128, 129, 300, 100_000, 2_000_000_000};

  private static Store storeOf(Domain domain) {
    return new Store(List.of(domain), new Meter(() -> {}));
  }

  @Property(tries = 1500, seed = "4", shrinking = ShrinkingMode.OFF)
  void behavesLikeASortedSet(@ForAll long seed) {
    Random random = new Random(seed);
    int span = SPANS[random.nextInt(SPANS.length)];
    int start =
        new int[] {0, -70, Domain.MIN_VALUE, Domain.MAX_VALUE - span + 1}[random.nextInt(4)];
    TreeSet<Integer> expected = new TreeSet<>(List.of(start, start + span - 1));
    random.ints(random.nextInt(200), 0, span).forEach(offset -> expected.add(start + offset));
    exercise(storeOf(Domain.copyOf(expected)), expected, random);
  }

  @Property(tries = 500, seed = "5", shrinking = ShrinkingMode.OFF)
  void aWideIntervalBehavesSoOnceNarrowed(@ForAll long seed, @ForAll boolean huge) {
    int reach = huge ? Domain.MAX_VALUE : 5000;
    Store store =
        storeOf(huge ? Domain.range(-reach, reach).without(3, 4) : Domain.range(-reach, reach));
    TreeSet<Integer> expected = new TreeSet<>();
    assertThat(store.remove(0, 3) && store.remove(0, 4) && store.remove(0, 999)).isTrue();
    assertThat(store.size(0)).isEqualTo(2L * reach - 2);
    assertThat(store.atLeast(0, -40) && store.atMost(0, 40)).isTrue();
    Domain.range(-40, 40).without(3, 4).stream().forEach(expected::add);
    exercise(store, expected, new Random(seed));
  }

  private static void exercise(Store store, Set<Integer> initial, Random random) {
    List<Integer> landmarks = List.copyOf(initial);
    Deque<TreeSet<Integer>> saved = new ArrayDeque<>();
    TreeSet<Integer> expected = new TreeSet<>(initial);
    for (int step = 0; step < 60; step++) {
      int value = landmarks.get(random.nextInt(landmarks.size())) + random.nextInt(3) - 1;
      int action = random.nextInt(10);
      if (action < 2 || saved.isEmpty()) {
        store.push();
        saved.push(new TreeSet<>(expected));
      } else if (action < 4) {
        store.pop();
        expected = saved.pop();
      } else {
        Relation relation =
            action < 8 ? Relation.NE : List.of(Relation.values()).get(random.nextInt(6));
        TreeSet<Integer> left = new TreeSet<>(expected);
        left.removeIf(member -> !relation.holds(member, value));
        assertThat(store.impose(0, relation, value)).isEqualTo(!left.isEmpty());
        expected = left.isEmpty() ? expected : left;
      }
      long first = (long) value - (7 * step) % 71;
      assertThat(store.window(0, first))
          .isEqualTo(
              expected.stream()
                  .filter(member -> member >= first && member < first + Long.SIZE)
                  .mapToLong(member -> 1L << (member - first))
                  .sum());
      int rank = random.nextInt(expected.size());
      assertThat(
              List.of(
                  store.min(0),
                  store.max(0),
                  (int) store.size(0),
                  store.isFixed(0),
                  store.contains(0, value),
                  store.contains(0, value + (1L << 32)),
                  store.next(0, value),
                  store.previous(0, value),
                  store.valueAt(0, rank)))
          .isEqualTo(
              List.of(
                  expected.first(),
                  expected.last(),
                  expected.size(),
                  expected.size() == 1,
                  expected.contains(value),
                  false,
                  Objects.requireNonNullElse(expected.higher(value), Integer.MAX_VALUE),
                  Objects.requireNonNullElse(expected.lower(value), Integer.MIN_VALUE),
                  List.copyOf(expected).get(rank)));
    }
  }

  @Property(tries = 600, seed = "6", shrinking = ShrinkingMode.OFF)
  void removesManyValuesAtOnceAndTellsWhatChanged(@ForAll long seed) {
    Random random = new Random(seed);
    int span = SPANS[random.nextInt(2, 8)];
    int start = random.nextInt(-3, 3);
    TreeSet<Integer> before = new TreeSet<>(List.of(start, start + span - 1));
    random.ints(random.nextInt(12), start, start + span).forEach(before::add);
    Store store = storeOf(Domain.copyOf(before));
    int low = start + random.nextInt(-span / 2, span);
    int high = low + random.nextInt(2 * span);
    long window = random.nextInt(4) == 0 ? -1 : random.nextLong();
    boolean byWindow = random.nextBoolean();
    TreeSet<Integer> after = new TreeSet<>(before);
    after.removeIf(
        v ->
            byWindow
                ? v >= low && v < low + 64 && (window >>> (v - low) & 1) != 0
                : v < low || v > high);

    boolean alive = byWindow ? store.removeWindow(0, low, window) : store.narrow(0, low, high);

    assertThat(alive).isEqualTo(!after.isEmpty());
    if (alive && !after.equals(before)) {
      assertThat(Snapshots.of(store, 0, Domain.copyOf(before))).isEqualTo(Domain.copyOf(after));
      int moved =
          (after.first().equals(before.first()) ? 0 : Store.MIN_CHANGED)
              | (after.last().equals(before.last()) ? 0 : Store.MAX_CHANGED);
      int first = IntStream.range(0, 3).filter(e -> store.loggedCell(e) == 0).min().orElseThrow();
      assertThat(store.changeAt(first)).isEqualTo(after.size() == 1 ? Store.FIXED : moved);
    }
  }

  @Example
  void aWindowCanEmptyAWordOrAWideVariable() {
    for (int max : new int[] {9, 999}) {
      Store store = storeOf(Domain.range(0, max));
      store.narrow(0, 4, 6);

      assertThat(store.removeWindow(0, 4, 0b111)).isFalse();
    }
  }

  @Example
  void aCreepingBoundKeepsTheLogShortAndCanStillBeUndone() {
    Store store = storeOf(Domain.range(0, 2_000_000_000));
    store.push();
    for (int min = 1; min <= 1_000_000; min++) {
      store.atLeast(0, min);
      store.markAllRead(true);
    }
    assertThat(store.logSize()).isLessThan(100_000);
    store.pop();
    assertThat(store.min(0)).isZero();
  }
}
