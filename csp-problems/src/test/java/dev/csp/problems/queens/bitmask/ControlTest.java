package dev.csp.problems.queens.bitmask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.plugin.Parts;
import dev.csp.problems.queens.bitmask.backtrack.SolutionIterator;
import dev.csp.problems.queens.bitmask.backtrack.StopFlag;
import dev.csp.problems.queens.bitmask.join.JoinParts;
import dev.csp.problems.queens.bitmask.sieve.SieveFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Stopping. */
class ControlTest {
  private static BooleanSupplier afterPolls(int polls) {
    AtomicInteger left = new AtomicInteger(polls);
    return () -> left.getAndDecrement() == 0; // True only once, which must be enough.
  }

  @Test
  void aStoppedPartIsALowerBound() {
    Parts parts = new JoinParts(16, SieveFactory.PLAIN, OpenBoardTest.PLENTY);
    Parts.Counter whole = parts.newCounter(() -> false);
    int part = parts.size() / 2;
    while (whole.count(part) == 0) {
      part++;
    }
    for (int polls = 0; polls < 400; polls += 5) {
      assertThat(parts.newCounter(new StopFlag(afterPolls(polls))).count(part))
          .isBetween(0L, whole.count(part));
    }
  }

  @Test
  void listingStops() {
    SolutionIterator solutions = new SolutionIterator(QueensByBruteForce.open(12), afterPolls(3));
    assertThat(solutions).toIterable().hasSizeBetween(1, 14199);
  }
}
