package dev.csp.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DomainTest {
  @Property(seed = "1", tries = 300)
  void behavesLikeASortedSet(
      @ForAll List<@IntRange(min = -20, max = 20) Integer> values,
      @ForAll List<@IntRange(min = -20, max = 20) Integer> removed) {
    TreeSet<Integer> expected = new TreeSet<>(values);
    removed.forEach(expected::remove);
    Domain domain = Domain.copyOf(values).without(removed.stream().mapToInt(v -> v).toArray());

    assertThat(domain.stream()).containsExactlyElementsOf(expected);
    assertThat(domain).isEqualTo(Domain.copyOf(expected));
    assertThat(IntStream.range(0, (int) domain.size()).map(domain::valueAt))
        .containsExactlyElementsOf(expected);
    for (int probe = -22; probe <= 22; probe++) {
      assertThat(domain.between(probe, probe + removed.size() % 9))
          .isEqualTo(Domain.copyOf(expected.subSet(probe, probe + removed.size() % 9 + 1)));
      assertThat(domain.contains(probe)).isEqualTo(expected.contains(probe));
      assertThat(domain.countBelow(probe)).isEqualTo(expected.headSet(probe).size());
    }
  }

  @Example
  void theWidestRangeDoesNotOverflow() {
    Domain all = Domain.range(Domain.MIN_VALUE, Domain.MAX_VALUE);

    assertThat(all.size()).isEqualTo((1L << 32) - 3);
    assertThat(all.valueAt(all.size() - 1)).isEqualTo(Domain.MAX_VALUE);
    assertThat(all.contains(1L << 32)).isFalse();
    assertThat(all.without(Domain.MAX_VALUE).max()).isEqualTo(Domain.MAX_VALUE - 1);
    assertThatIllegalArgumentException().isThrownBy(() -> Domain.range(0, Integer.MAX_VALUE));
  }

  @Example
  void printsItsRuns() {
    assertThat(Domain.of(8, 1, 2, 3, 7, -5)).hasToString("{-5, 1..3, 7, 8}");
  }
}
