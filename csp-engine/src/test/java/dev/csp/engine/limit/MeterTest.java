package dev.csp.engine.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class MeterTest {
  @Test
  void addsUpTheWorkAndChecksAboutEveryThousandSteps() {
    AtomicInteger checks = new AtomicInteger();
    Meter meter = new Meter(checks::incrementAndGet);

    for (int step = 0; step < 10_000; step++) {
      meter.spend(7);
    }

    assertThat(meter.spent()).isEqualTo(70_000);
    assertThat(checks.get()).isBetween(60, 80);
  }

  @Test
  void theTotalRunsOnFromOneSearchToTheNext() {
    Meter meter = new Meter(() -> {});
    meter.spend(5000);
    meter.spend(3);

    meter.serve(() -> {});
    meter.spend(4);

    assertThat(meter.spent()).isEqualTo(5007);
  }
}
