package dev.csp.problems.queens.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.constraints.Constraints;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problems.queens.Queens;
import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.solver.Part;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plug-in's parts on threads, in checkpoints and in slices. */
class DividedCountTest {
  private final RuntimeException failure = new ArithmeticException();
  @TempDir private Path folder;

  private static Solver.Builder two() {
    return Solver.builder().threads(2);
  }

  private static Count count(int n, Solver.Builder solver) {
    return solver.build().count(Queens.of(n).model());
  }

  private static Model withFirstRowAvoiding(int column) {
    Queens board = Queens.of(8);
    Model model = board.model().copy();
    model.add(Constraints.satisfying(board.rows().get(0), value -> value != column));
    return model;
  }

  @Test
  void aCountOfFormatOneIsCheckedAgainstTheLambdasThatThePluginRead() throws IOException {
    Path file = folder.resolve("count");
    Files.writeString(
        file,
"""
csp-checkpoint 1
problem 0a73beaec8874ad57d69c11b8cafe3aed02b1d223d9446b9fd7381f6dc66e22b
count 0701561731c89e1889b2efce31337e8cc2eb36b513042fcebb28f28eb4e4a09a 88 7 bitmask-queens/backtracking-1/7
  0-6
sha256 df4526f1b5d92c2ebeec7eac0dd697357b58e12cbe7f15dbd95fc8584c7b9831
""");
    Solver solver = two().checkpoint(Checkpoint.in(file).withKey("k")).build();
    assertThatThrownBy(() -> solver.count(withFirstRowAvoiding(3)))
        .hasMessageContaining("has changed");
    Count resumed = solver.count(withFirstRowAvoiding(0));
    assertThat(resumed.value()).isEqualTo(88);
    assertThat((Long) resumed.statistics().details().get("resumedParts")).isPositive();
  }

  @AfterEach
  void leavesNoThreadBehind() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("csp-worker"));
  }

  @ParameterizedTest
  @CsvSource({"8, 92, 1", "12, 14200, 3", "13, 73712, 3", "14, 365596, 3"})
  void countsThePublishedTotals(int n, long total, int threads) {
    Count count = count(n, Solver.builder().threads(3));
    assertThat(count.value()).isEqualTo(total);
    assertThat(count.statistics().details()).containsEntry("threads", threads);
    Prepared prepared = Solver.builder().threads(1).build().prepare(Queens.of(n).model());
    List<Count> slices = prepared.splitCount(7).stream().map(prepared::count).toList();
    assertThat(slices).allMatch(slice -> slice.solver().equals(count.solver()));
    assertThat(slices.stream().mapToLong(Count::value).sum()).isEqualTo(total);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 13, 29, 200})
  @Tag("slow")
  void soDoOtherNumbersOfSlices(int wanted) {
    slicesAddUpOnSeveralThreadsAndUnderOtherAssumptions(wanted);
  }

  @ParameterizedTest
  @ValueSource(ints = 5)
  void slicesAddUpOnSeveralThreadsAndUnderOtherAssumptions(int wanted) {
    Queens board = Queens.of(13);
    Prepared open = Solver.builder().threads(1).build().prepare(board.model());
    Prepared cornered = open.assuming(Atom.eq(board.rows().get(0), 0));
    assertThat(sumOfSlices(open, wanted)).isEqualTo(73_712);
    long searched =
        Solver.builder().noPlugins().build().count(board.withPlaced(0, 0).model()).value();
    assertThat(sumOfSlices(cornered, wanted)).isEqualTo(searched);
  }

  private static long sumOfSlices(Prepared prepared, int wanted) {
    List<Part> slices = prepared.splitCount(wanted);
    assertThat(slices).allMatch(slice -> slice.plugin().isPresent());
    return slices.parallelStream().map(prepared::count).mapToLong(Count::value).sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 22, 27, 32})
  void stopsMidway(int n) {
    assertThat(count(n, two().timeLimit(Duration.ofMillis(100))).stoppedBy()).hasValue(Limit.TIME);
  }

  @Test
  void interruptionStopsAndStaysSet() {
    Count count = count(21, two().onProgress(done -> Thread.currentThread().interrupt()));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(count.stoppedBy()).hasValue(Limit.INTERRUPTED);
  }

  @Test
  void progressRisesToOne() {
    List<Double> reports = new ArrayList<>();
    count(16, two().onProgress(reports::add));
    assertThat(reports).isSorted().endsWith(1.0).allMatch(done -> done >= 0);
  }

  @Test
  void aCallbacksExceptionReachesTheCaller() {
    DoubleConsumer throwing =
        done -> {
          throw failure;
        };
    assertThatThrownBy(() -> count(21, two().onProgress(throwing))).isSameAs(failure);
  }

  @Test
  void resumesOnOtherThreadsWhereItWasCancelled() {
    Checkpoint checkpoint = Checkpoint.in(folder.resolve("file"));
    Cancellation begun = new Cancellation();
    DoubleConsumer stopping =
        done -> {
          if (done > 0) {
            begun.cancel();
          }
        };
    count(15, two().threads(1).cancellation(begun).onProgress(stopping).checkpoint(checkpoint));
    Count count = count(15, two().threads(3).checkpoint(checkpoint));
    assertThat(count.value()).isEqualTo(2_279_184);
    assertThat((Long) count.statistics().details().get("resumedParts")).isPositive();
  }

  @Test
  @Tag("slow")
  void resumesWithAnyNumberOfThreads() {
    Checkpoint checkpoint = Checkpoint.in(folder.resolve("file"));
    Count count;
    int round = 0;
    do {
      Duration limit = Duration.ofMillis(10L * ++round);
      count = count(16, two().threads(1 + round % 3).timeLimit(limit).checkpoint(checkpoint));
    } while (!count.isComplete());
    assertThat(count.value()).isEqualTo(14_772_512);
    assertThat((Long) count.statistics().details().get("resumedParts")).isPositive();
    assertThatThrownBy(() -> count(16, two().noPlugins().checkpoint(checkpoint)))
        .isInstanceOf(CheckpointException.class)
        .hasMessageContaining("a plug-in began");
  }

  @Test
  void theSharedSearchFinishesWhatItBegan() {
    Checkpoint checkpoint = Checkpoint.in(folder.resolve("file"));
    Cancellation begun = new Cancellation();
    DoubleConsumer stopping =
        done -> {
          if (done > 0) {
            begun.cancel();
          }
        };
    count(11, two().noPlugins().onProgress(stopping).cancellation(begun).checkpoint(checkpoint));
    Count count = count(11, two().checkpoint(checkpoint));
    assertThat(count.value()).isEqualTo(2680);
    assertThat(count.solver()).isEqualTo(Answer.SHARED_SEARCH);
  }

  @Test
  void aStopWhileThePluginReadsTheModelDoesNotTakeTheCountFromIt() {
    Model model = new Model();
    List<IntVar> rows = model.intVars("row", 8, 1, 8);
    model.add(Constraints.allDifferent(rows));
    model.add(
        Constraints.forPairs(
            rows, (a, b) -> a.minus(b).abs().ne(rows.indexOf(b) - rows.indexOf(a))));
    Solver solver = two().checkpoint(Checkpoint.in(folder.resolve("file"))).build();
    Solver hasty = solver.toBuilder().timeLimit(Duration.ZERO).build();

    assertThat(hasty.count(model).stoppedBy()).hasValue(Limit.TIME);
    assertThat(solver.count(model).solver()).isNotEqualTo(Answer.SHARED_SEARCH);
    assertThat(hasty.count(model).value()).isEqualTo(92);
  }
}
