package dev.csp.problems.queens.bitmask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stopping, progress and failures. */
class ControlTest {
  private final RuntimeException failure = new ArithmeticException();

  private static BooleanSupplier afterPolls(int polls) {
    AtomicInteger left = new AtomicInteger(polls);
    return () -> left.getAndDecrement() == 0; // True only once, which must be enough.
  }

  @AfterEach
  void leavesNoThreadBehind() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("csp-queens"));
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 19, 22, 27, 32})
  void stopsAtOnceOrMidway(int n) {
    assertThat(QueensCounter.count(Board.open(n), 2, () -> true, done -> {}).solutions()).isZero();
    assertThat(QueensCounter.count(Board.open(n), 2, afterPolls(6), done -> {}).complete())
        .isFalse();
  }

  @Test
  void aStoppedPartIsALowerBound() {
    Parts parts = new JoinParts(16, Sieves.PLAIN, OpenBoardTest.PLENTY);
    Parts.Counter whole = parts.newCounter(() -> false);
    int part = parts.size() / 2;
    while (whole.count(part) == 0) {
      part++;
    }
    for (int polls = 0; polls < 400; polls += 5) {
      assertThat(parts.newCounter(new Halt(afterPolls(polls))).count(part))
          .isBetween(0L, whole.count(part));
    }
  }

  @Test
  void interruptionStopsAndStaysSet() {
    Thread caller = Thread.currentThread();
    Count count = QueensCounter.count(Board.open(21), 2, () -> false, done -> caller.interrupt());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(count.complete()).isFalse();
  }

  @Test
  void progressRisesToOneOnTheCallingThread() {
    Thread caller = Thread.currentThread();
    List<Double> reports = new ArrayList<>();
    QueensCounter.count(
        Board.open(16),
        2,
        () -> false,
        done -> {
          assertThat(Thread.currentThread()).isSameAs(caller);
          reports.add(done);
        });
    assertThat(reports).isSorted().endsWith(1.0).allMatch(done -> done >= 0);
  }

  @Test
  void aCallbackFailureReachesTheCaller() {
    assertThatThrownBy(() -> QueensCounter.count(Board.open(21), 2, () -> false, done -> fail()))
        .isSameAs(failure);
    assertThatThrownBy(() -> QueensCounter.count(Board.open(21), 2, this::fail, done -> {}))
        .isSameAs(failure);
  }

  @Test
  void aWorkerFailureReachesTheCaller() {
    Sieves broken =
        new Sieves(
            "broken",
            wordBits -> {
              throw failure;
            });
    Workers workers = new Workers(new JoinParts(14, broken, OpenBoardTest.PLENTY), 2);
    assertThatThrownBy(() -> workers.count(() -> false, done -> {})).isSameAs(failure);
  }

  @Test
  void listingStops() {
    Solutions solutions = new Solutions(Board.open(12), afterPolls(3));
    assertThat(solutions).toIterable().hasSizeBetween(1, 14199);
    assertThat(solutions.wasStopped()).isTrue();
  }

  private boolean fail() {
    throw failure;
  }
}
