package dev.csp.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.reason.FactList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReasonCacheTest {
  @Test
  void recallsNothingButTheLastReasonKeptForAnEntryThatStillStands() {
    Random random = new Random(2);
    ReasonCache cache = new ReasonCache();
    Map<List<Integer>, Integer> standing = new HashMap<>();
    int recalled = 0;
    for (int step = 0; step < 5000; step++) {
      int fact = random.nextInt(3);
      int entry = random.nextInt(4);
      FactList reason = new FactList();
      if (random.nextInt(8) == 0) {
        cache.forgetFrom(entry);
        standing.keySet().removeIf(key -> key.get(1) >= entry);
      } else if (cache.recall(fact, entry, reason)) {
        assertThat((int) reason.fact(0)).isEqualTo(standing.get(List.of(fact, entry)));
        recalled++;
      } else {
        // A few reasons are long enough to fill the cache.
        for (int length = step % 1000 == 0 ? 300_000 : 1; length > 0; length--) {
          reason.add(step, 0);
        }
        cache.keep(fact, entry, reason, 0);
        standing.put(List.of(fact, entry), step);
      }
    }
    assertThat(recalled).isGreaterThan(300);
  }
}
