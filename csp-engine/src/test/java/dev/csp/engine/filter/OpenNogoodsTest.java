package dev.csp.engine.filter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.csp.engine.filter.bool.Clause;
import dev.csp.engine.filter.bool.Parity;
import dev.csp.engine.filter.bool.ReifiedAtom;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A search that learns never runs these filters, so their nogoods must mean all that they do. */
class OpenNogoodsTest {
  private static final Domain EITHER = Domain.range(0, 1);
  private static final List<Domain> STATES = List.of(EITHER, Domain.of(0), Domain.of(1));
  private static final int[] LITERALS = {
    Literals.of(0), Literals.not(Literals.of(1)), Literals.of(2)
  };

  @Test
  void aClause() {
    for (List<Domain> domains : Lists.cartesianProduct(Collections.nCopies(3, STATES))) {
      check(new Clause(LITERALS), domains, v -> v.get(0) == 1 || v.get(1) == 0 || v.get(2) == 1);
    }
  }

  @Test
  void aShortParity() {
    for (List<Domain> domains : Lists.cartesianProduct(Collections.nCopies(3, STATES))) {
      check(new Parity(LITERALS), domains, v -> (v.get(0) + 1 - v.get(1) + v.get(2)) % 2 == 1);
    }
    assertThat(new Parity(new int[] {LITERALS[0], LITERALS[0]}).isFewNogoods()).isFalse();
  }

  @Test
  void theTruthOfAComparison() {
    List<Domain> shapes = List.of(Domain.range(-1, 3), Domain.of(0, 1, 2, 99));
    for (Relation relation : Relation.values()) {
      for (List<Domain> domains : Lists.cartesianProduct(STATES, shapes)) {
        check(
            new ReifiedAtom(Literals.of(0), 1, relation, 1),
            domains,
            v -> relation.holds(v.get(1), 1) == (v.get(0) == 1));
      }
    }
  }

  private static void check(Filter filter, List<Domain> domains, Predicate<List<Integer>> meaning) {
    Store store = new Store(domains, new Meter(() -> {}));
    filter.attach(store);
    boolean alive = filter.propagate(store);
    List<long[]> nogoods = alive ? filter.openNogoods(store) : List.of();

    assertThat(filter.isFewNogoods()).isTrue();
    assertThat(nogoods.stream().flatMapToLong(Arrays::stream))
        .noneMatch(fact -> Facts.isTrue(store, fact) || Facts.isFalse(store, fact));
    for (List<Integer> values :
        Lists.cartesianProduct(Lists.transform(domains, it -> it.stream().boxed().toList()))) {
      store.push();
      boolean allowed = alive;
      for (int x = 0; x < values.size(); x++) {
        allowed &= store.fix(x, values.get(x));
      }
      for (long[] nogood : nogoods) {
        allowed &= !Arrays.stream(nogood).allMatch(fact -> Facts.isTrue(store, fact));
      }
      store.pop();
      assertThat(allowed).as("%s in %s", values, domains).isEqualTo(meaning.test(values));
    }
  }
}
