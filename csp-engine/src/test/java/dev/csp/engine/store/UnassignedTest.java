package dev.csp.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Domain;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The unassigned variables, against a {@link BitSet} that is copied at each level. */
class UnassignedTest {
  private final Random random = new Random(1);

  @Test
  void behavesLikeABitSet() {
    for (int[] sizes :
        new int[][] {{1, 1}, {63, 64}, {64, 64}, {65, 130}, {128, 192}, {150, 200}}) {
      exercise(sizes[0], sizes[1]);
    }
  }

  private void exercise(int ofModel, int all) {
    Store store = new Store(Collections.nCopies(all, Domain.range(0, 1)), new Meter(() -> {}));
    Unassigned unassigned = new Unassigned(store, ofModel);
    Deque<BitSet> saved = new ArrayDeque<>();
    BitSet members = new BitSet();
    members.set(0, all);
    for (int step = 0; step < 60; step++) {
      if (members.isEmpty() || (!saved.isEmpty() && random.nextInt(4) == 0)) {
        store.pop();
        members = saved.pop();
      } else {
        store.push();
        saved.push((BitSet) members.clone());
        for (int count = random.nextInt(40); count > 0 && !members.isEmpty(); count--) {
          int x = random.nextBoolean() ? members.nextSetBit(0) : random.nextInt(all);
          unassigned.remove(x);
          members.clear(x);
        }
      }
      assertThat(unassigned.first()).isEqualTo(members.nextSetBit(0));
      int probe = random.nextInt(all);
      assertThat(unassigned.contains(probe)).isEqualTo(members.get(probe));
      compareOffers(unassigned, members.get(0, ofModel), ofModel);
    }
  }

  private void compareOffers(Unassigned unassigned, BitSet expected, int ofModel) {
    boolean narrowed = random.nextBoolean();
    if (narrowed) {
      BitSet some = BitSet.valueOf(random.longs(unassigned.modelWords()).toArray()).get(0, ofModel);
      unassigned.offerOnly(Arrays.copyOf(some.toLongArray(), unassigned.modelWords()));
      expected.and(some);
    } else {
      unassigned.offerOnly(null);
    }
    int[] buffer = new int[ofModel];
    int probe = random.nextInt(ofModel);

    assertThat(unassigned.isNarrowed()).isEqualTo(narrowed);
    assertThat(unassigned.firstOffered()).isEqualTo(expected.nextSetBit(0));
    assertThat(unassigned.isOffered(probe)).isEqualTo(expected.get(probe));
    assertThat(Arrays.copyOf(buffer, unassigned.collect(buffer)))
        .isEqualTo(expected.stream().toArray());
  }
}
