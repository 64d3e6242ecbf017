package dev.csp.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.engine.limit.Meter;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class GuardedDomainsTest {
  private final IntVar x = new Model().intVar("x", 2, 4);
  private final Store store = new Store(List.of(x.domain()), new Meter(() -> {}));
  private final GuardedDomains domains = new GuardedDomains(store, List.of(x));

  @Test
  void showsWhatIsLeft() {
    assertThat(domains.run(() -> domains.remove(x, 3))).isTrue();

    assertThat(domains.contains(x, 3)).isFalse();
    assertThat(domains.isFixed(x)).isFalse();
    assertThat(domains.next(x, 2)).isEqualTo(4);
    assertThat(domains.previous(x, 4)).isEqualTo(2);
  }

  @Test
  void aFailureIsReturnedAndCountsEvenIfItIsOverlooked() {
    store.fix(0, 3);
    for (BooleanSupplier change :
        List.<BooleanSupplier>of(
            () -> domains.remove(x, 3),
            () -> domains.fix(x, 2),
            () -> domains.atLeast(x, 4),
            () -> domains.atMost(x, 2))) {
      List<Boolean> returned = new ArrayList<>();
      assertThat(domains.run(() -> returned.add(change.getAsBoolean()))).isFalse();
      assertThat(returned).containsExactly(false);
      assertThat(domains.run(() -> change.getAsBoolean() || domains.atMost(x, 9))).isFalse();
    }
  }

  @Test
  void refusesTheVariablesOfAnotherModel() {
    for (IntVar stranger : new Model().intVars("stranger", 2, 2, 4)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> domains.min(stranger))
          .withMessageContaining("not a variable of the model");
    }
  }
}
