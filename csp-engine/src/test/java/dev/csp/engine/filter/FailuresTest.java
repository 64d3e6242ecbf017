package dev.csp.engine.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.filter.bool.Member;
import dev.csp.engine.filter.bool.ReifiedAtom;
import dev.csp.engine.filter.linear.LinearNotEqual;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A filter must fail on a broken scope that was fixed all at once, with no chance to prune. */
class FailuresTest {
  private static boolean passes(Filter filter) {
    Store store = new Store(List.of(Domain.range(0, 1), Domain.range(0, 3)), new Meter(() -> {}));
    filter.attach(store);
    store.fix(0, 1);
    store.fix(1, 2);
    return filter.propagate(store);
  }

  @Test
  void aScopeFixedAtOnceIsJudged() {
    for (int k = 0; k <= 3; k++) {
      assertThat(passes(new LinearNotEqual(new int[] {0, 1}, new long[] {-1, 2}, k)))
          .isEqualTo(k != 3);
      assertThat(passes(new Member(1, Domain.of(k)))).isEqualTo(k == 2);
      assertThat(passes(new ReifiedAtom(Literals.of(0), 1, Relation.EQ, k))).isEqualTo(k == 2);
    }
  }
}
